// A word list as a graph in which words share their beginnings and their endings.
// A node is a header and then its children, in the order of the set's letters. The header has a bit for each of 26
// letters that leads on, and above those the grade of the word that ends here, or 0. Where a later letter leads on,
// the header has the bit `MORE`, and its last child is a node for the next 26 letters.
import { quote } from '../../../../core/error-messages.ts';
import { tileSetOf } from '../tile-sets/index.ts';

/** Plain data, so it can be posted to a worker or stored. */
export interface Lexicon {
  /** What a record calls this list. */
  readonly id: string;
  /** The number of words. */
  readonly size: number;
  /** The tile set that spells its words, as in a setup. It is left out for English. */
  readonly tiles?: string;
  /** Not part of the API. The version of the graph's format, for lists that are stored. Format 1 is always English. */
  readonly format: 1 | 2;
  /** Not part of the API. */
  readonly graph: Int32Array;
  /** Not part of the API. */
  readonly root: number;
}

/** It checks the graph's tag, since `instanceof` fails for a list from another frame. */
export function isLexicon(value: unknown): value is Lexicon {
  const { id, size, tiles, format, graph, root } = (value ?? {}) as Partial<Lexicon>;
  const isKnown = format === 1 || (format === 2 && typeof tiles === 'string');
  const hasGraph = isKnown && graph?.[Symbol.toStringTag] === 'Int32Array' && Number.isInteger(root);
  return hasGraph && typeof id === 'string' && typeof size === 'number';
}

export function checkLexicon(value: unknown): void {
  if (isLexicon(value)) return;
  const given = value instanceof Promise ? 'a promise. Await it first' : quote(value);
  throw new TypeError(`lexicon must come from buildLexicon or standardLexicon, not be ${given}.`);
}

/** How well known a word is. The computer never plays an impolite one. */
export const GRADES = { everyday: 1, common: 2, known: 3, rare: 4, impolite: 5 } as const;

/** How many letters one node has bits for. */
export const LETTERS = 26;
export const ANY_LETTER = (1 << LETTERS) - 1;
const GRADE_BITS = 7;
export const MORE = 1 << (LETTERS + 3);
export const CODE_OF_A = 65;
/** A node that ends no word and leads nowhere. */
export const DEAD_END = 0;

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const gradeAt = (graph: Int32Array, node: number): number =>
  ((graph[node] as number) >>> LETTERS) & GRADE_BITS;

/** Takes one of the node's own 26 letters. */
export function follow(graph: Int32Array, node: number, letter: number): number {
  const header = graph[node] as number;
  const bit = 1 << letter;
  return header & bit ? (graph[node + 1 + countBits(header & (bit - 1))] as number) : DEAD_END;
}

/** The node for the next 26 letters. */
export function followMore(graph: Int32Array, node: number): number {
  const header = graph[node] as number;
  return header & MORE ? (graph[node + 1 + countBits(header & ANY_LETTER)] as number) : DEAD_END;
}

/** Takes any letter, by its place in the set. */
export function followAny(graph: Int32Array, node: number, letter: number): number {
  let page = node;
  let bit = letter;
  for (; bit >= LETTERS; bit -= LETTERS) page = followMore(graph, page);
  return follow(graph, page, bit);
}

function gradeOfTiles(lexicon: Lexicon, tiles: string): number {
  const { graph, root } = lexicon;
  const set = tileSetOf(lexicon);
  let node = root;
  for (const tile of tiles) node = followAny(graph, node, set.indexOf(tile));
  return gradeAt(graph, node);
}

/** Takes a word as people spell it, in any case. It gives 0 for one that is not listed. */
export function gradeOf(lexicon: Lexicon, word: string): number {
  const set = tileSetOf(lexicon);
  return gradeOfTiles(lexicon, set.tilesOfWord(set.inCapitals(word)) ?? '');
}

/** Takes a word as the set's tiles, in either case. C and H then do not make CH. */
export const isListedAsTiles = (lexicon: Lexicon, tiles: string): boolean => gradeOfTiles(lexicon, tiles) > 0;

/** In either letter case. */
export function hasWord(lexicon: Lexicon, word: string): boolean {
  checkLexicon(lexicon);
  if (typeof word !== 'string') throw new TypeError(`A word must be text, not ${quote(word)}.`);
  return gradeOf(lexicon, word) > 0;
}

/** In capitals, and in the order of the set's letters. */
export function listWords(lexicon: Lexicon): string[] {
  const { graph, root } = lexicon;
  const { labels } = tileSetOf(lexicon);
  const words: string[] = [];
  function visit(node: number, word: string, firstLetter: number): void {
    if (gradeAt(graph, node) > 0) words.push(word);
    let child = node + 1;
    for (let letters = (graph[node] as number) & ANY_LETTER; letters; letters &= letters - 1) {
      visit(graph[child++] as number, word + labels[firstLetter + lowestBit(letters)], 0);
    }
    if ((graph[node] as number) & MORE) visit(graph[child] as number, word, firstLetter + LETTERS);
  }
  visit(root, '', 0);
  return words;
}
