// A word list as a graph in which words share their beginnings and their endings.
// A node is a header and then its children, in alphabetical order. The header has a bit for each letter that
// leads on, and above those the grade of the word that ends here, or 0.
import { quote } from '../../../../core/error-messages.ts';

/** Plain data, so it can be posted to a worker or stored. */
export interface Lexicon {
  /** What a record calls this list. */
  readonly id: string;
  /** The number of words. */
  readonly size: number;
  /** Not part of the API. The version of the graph's format, for lists that are stored. */
  readonly format: 1;
  /** Not part of the API. */
  readonly graph: Int32Array;
  /** Not part of the API. */
  readonly root: number;
}

/** It checks the graph's tag, since `instanceof` fails for a list from another frame. */
export function isLexicon(value: unknown): value is Lexicon {
  const { id, size, format, graph, root } = (value ?? {}) as Partial<Lexicon>;
  const hasGraph = format === 1 && graph?.[Symbol.toStringTag] === 'Int32Array' && Number.isInteger(root);
  return hasGraph && typeof id === 'string' && typeof size === 'number';
}

export function checkLexicon(value: unknown): void {
  if (isLexicon(value)) return;
  const given = value instanceof Promise ? 'a promise. Await it first' : quote(value);
  throw new TypeError(`lexicon must come from buildLexicon or standardLexicon, not be ${given}.`);
}

/** How well known a word is. The computer never plays an impolite one. */
export const GRADES = { everyday: 1, common: 2, known: 3, rare: 4, impolite: 5 } as const;

export const LETTERS = 26;
export const ANY_LETTER = (1 << LETTERS) - 1;
export const CODE_OF_A = 65;
/** A node that ends no word and leads nowhere. */
export const DEAD_END = 0;

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** From 0 for A or a. */
export const letterAt = (text: string, index: number): number => (text.charCodeAt(index) & 31) - 1;

export const gradeAt = (graph: Int32Array, node: number): number => (graph[node] as number) >>> LETTERS;

export function follow(graph: Int32Array, node: number, letter: number): number {
  const header = graph[node] as number;
  const bit = 1 << letter;
  return header & bit ? (graph[node + 1 + countBits(header & (bit - 1))] as number) : DEAD_END;
}

/** 0 for a word that is not listed. */
export function gradeOf({ graph, root }: Lexicon, word: string): number {
  if (!/^[a-z]+$/i.test(word)) return 0;
  let node = root;
  for (let index = 0; index < word.length; index++) node = follow(graph, node, letterAt(word, index));
  return gradeAt(graph, node);
}

/** In either letter case. */
export function hasWord(lexicon: Lexicon, word: string): boolean {
  checkLexicon(lexicon);
  if (typeof word !== 'string') throw new TypeError(`A word must be text, not ${quote(word)}.`);
  return gradeOf(lexicon, word) > 0;
}

/** In capitals and alphabetical order. */
export function listWords({ graph, root }: Lexicon): string[] {
  const words: string[] = [];
  function visit(node: number, word: string): void {
    if (gradeAt(graph, node) > 0) words.push(word);
    let child = node + 1;
    for (let letters = (graph[node] as number) & ANY_LETTER; letters; letters &= letters - 1) {
      visit(graph[child++] as number, word + String.fromCharCode(CODE_OF_A + lowestBit(letters)));
    }
  }
  visit(root, '');
  return words;
}
