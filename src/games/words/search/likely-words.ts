// Guesses which words of a list without grades people know. A common word tends to be the stem of others, so words
// are ranked by how many different letters can follow them, and then by how cheap their tiles are.
import type { Work } from '../../../core/pausable-work.ts';
import {
  ANY_LETTER,
  countBits,
  DEAD_END,
  followAny,
  followMore,
  GRADES,
  gradeAt,
  LETTERS,
  type Lexicon,
  lowestBit,
  MORE,
} from '../rules/lexicon/graph.ts';
import type { TileCodes } from './tile-codes.ts';

/** How many words of each length a player knows, from two tiles up. A short list is therefore known whole. */
export type Vocabulary = readonly number[];

/** The words that a level knows. */
export interface Knowledge {
  highestGrade: number;
  /** In a list without grades. */
  vocabulary: Vocabulary;
}

const SHORTEST = 2;
/** Words that cost this many points or more rank alike. */
const DEAREST = 31;
const NODES_BETWEEN_PAUSES = 4096;

/** Takes the node at which a word ends, and the sum of its tiles' values. */
function likelihoodOf(graph: Int32Array, node: number, points: number, codes: TileCodes): number {
  let followers = 0;
  for (let page = node; page !== DEAD_END; page = followMore(graph, page))
    followers += countBits((graph[page] as number) & ANY_LETTER);
  return followers * (DEAREST + 1) + Math.max(0, DEAREST - Math.round(points / codes.scale));
}

/** By length and then by likelihood, how many words the list has. It gives nothing if the list has grades. */
function* countWords(
  { graph, root }: Lexicon,
  codes: TileCodes,
  longest: number,
): Work<number[][] | undefined> {
  const counts = Array.from({ length: longest + 1 }, (): number[] => []);
  const waiting = [{ node: root, length: 0, points: 0, firstLetter: 0 }];
  for (let next = waiting.pop(), visits = 1; next; next = waiting.pop(), visits++) {
    const { node, length, points, firstLetter } = next;
    const grade = gradeAt(graph, node);
    if (grade > GRADES.everyday && grade < GRADES.impolite) return undefined;
    if (grade === GRADES.everyday) {
      const [row, likelihood] = [counts[length] as number[], likelihoodOf(graph, node, points, codes)];
      row[likelihood] = (row[likelihood] ?? 0) + 1;
    }
    if (visits % NODES_BETWEEN_PAUSES === 0) yield;
    if (length === longest) continue;
    const header = graph[node] as number;
    let child = node + 1;
    for (let letters = header & ANY_LETTER; letters; letters &= letters - 1) {
      const value = codes.points[firstLetter + lowestBit(letters)] as number;
      waiting.push({
        node: graph[child++] as number,
        length: length + 1,
        points: points + value,
        firstLetter: 0,
      });
    }
    if (header & MORE)
      waiting.push({ ...next, node: graph[child] as number, firstLetter: firstLetter + LETTERS });
  }
  return counts;
}

/** The likelihood that the `wanted` likeliest words reach. */
function thresholdOf(counts: number[], wanted: number): number {
  let likelihood = counts.length;
  for (let found = 0; found < wanted && likelihood > 0; ) found += counts[--likelihood] ?? 0;
  return likelihood;
}

/** Takes a listed word's letters. */
type WordTest = (letters: readonly number[]) => boolean;

/** Makes a test of whether a word is in a vocabulary, unless the list has grades to go by. */
export function* guessKnownWords(
  lexicon: Lexicon,
  codes: TileCodes,
  vocabulary: Vocabulary,
): Work<WordTest | undefined> {
  const counts = yield* countWords(lexicon, codes, SHORTEST + vocabulary.length - 1);
  if (!counts) return undefined;
  const thresholds = vocabulary.map((wanted, index) =>
    thresholdOf(counts[SHORTEST + index] as number[], wanted),
  );
  const { graph, root } = lexicon;
  return (letters) => {
    const node = letters.reduce((reached, letter) => followAny(graph, reached, letter), root);
    const points = letters.reduce((sum, letter) => sum + (codes.points[letter] as number), 0);
    return likelihoodOf(graph, node, points, codes) >= (thresholds[letters.length - SHORTEST] ?? Infinity);
  };
}
