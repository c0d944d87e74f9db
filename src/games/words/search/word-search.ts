// The word tool's searches. Words go in and come out as tiles, one character each.
import type { Work } from '../../../core/pausable-work.ts';
import {
  ANY_LETTER,
  follow,
  followMore,
  gradeAt,
  isListedAsTiles,
  LETTERS,
  type Lexicon,
} from '../rules/lexicon/graph.ts';
import { ANY_RUN } from '../rules/lexicon/typed-tiles.ts';
import { type TileSet, tileSetOf } from '../rules/tile-sets/index.ts';
import { BLANK } from '../rules/tiles.ts';

/** Steps through the graph between two pauses. */
const STEPS = 4096;

/** Reads a word a letter at a time. A state is a positive number, and 0 means that no word which begins so can match. */
interface Matcher {
  start: number;
  next(state: number, letter: number): number;
  accepts(state: number): boolean;
}

/** A state has bit `n` set if the letters so far can match the pattern up to its `n`th single tile. */
function patternMatcher(pattern: string, set: TileSet): Matcher {
  const stepsOf = new Int32Array(set.letters.length);
  let runs = 0;
  let bit = 1;
  for (const tile of pattern) {
    if (tile === ANY_RUN) {
      runs |= bit;
      continue;
    }
    for (const [letter, steps] of stepsOf.entries()) {
      if (tile === BLANK || tile === set.letters[letter]) stepsOf[letter] = steps | bit;
    }
    bit <<= 1;
  }
  return {
    start: 1,
    next: (state, letter) => ((state & (stepsOf[letter] as number)) << 1) | (state & runs),
    accepts: (state) => (state & bit) !== 0,
  };
}

/** A state has a bit for each tile that is still on the rack, and one above them so that an empty rack is not 0. */
function rackMatcher(rack: string, set: TileSet): Matcher {
  const bitsOf = (wanted: string): number =>
    [...rack].reduce((bits, tile, place) => (tile === wanted ? bits | (1 << place) : bits), 0);
  const tilesOf = [...set.letters].map(bitsOf);
  const blanks = bitsOf(BLANK);
  return {
    start: (2 << rack.length) - 1,
    next(state, letter) {
      const usable = state & (tilesOf[letter] as number) || state & blanks;
      return usable && state ^ (usable & -usable);
    },
    accepts: () => true,
  };
}

/** The matches of one length. `words` are the first of them, in the order of the set's letters. */
export interface WordGroup {
  length: number;
  count: number;
  words: string[];
}

/** Counts every match, and keeps the first `most` of each length. The shortest come first. */
function* findMatches(lexicon: Lexicon, matcher: Matcher, most: number): Work<WordGroup[]> {
  const { graph, root } = lexicon;
  const { letters } = tileSetOf(lexicon);
  const groups: WordGroup[] = [];
  const open = [{ node: root, state: matcher.start, word: '' }];

  function addChildren(node: number, state: number, word: string, firstLetter: number): void {
    // The last letter's child goes on the stack first.
    const more = followMore(graph, node);
    if (more) addChildren(more, state, word, firstLetter + LETTERS);
    for (let bits = (graph[node] as number) & ANY_LETTER; bits; ) {
      const letter = 31 - Math.clz32(bits);
      bits ^= 1 << letter;
      const next = matcher.next(state, firstLetter + letter);
      if (next)
        open.push({
          node: follow(graph, node, letter),
          state: next,
          word: word + letters[firstLetter + letter],
        });
    }
  }

  for (let step = 1, visited = open.pop(); visited; step++, visited = open.pop()) {
    const { node, state, word } = visited;
    if (gradeAt(graph, node) > 0 && matcher.accepts(state)) {
      const group = groups[word.length] ?? { length: word.length, count: 0, words: [] };
      groups[word.length] = group;
      if (++group.count <= most) group.words.push(word);
    }
    addChildren(node, state, word, 0);
    if (step % STEPS === 0) yield;
  }
  return groups.filter(Boolean);
}

/** Keeps the first `most` words, and the groups that they are in. */
function cap(groups: WordGroup[], most: number): Matches {
  const kept: WordGroup[] = [];
  let room = most;
  for (const group of groups) {
    if (room > 0) kept.push({ ...group, words: group.words.slice(0, room) });
    room -= group.count;
  }
  return { groups: kept, count: groups.reduce((sum, { count }) => sum + count, 0) };
}

export interface WordSearch {
  lexicon: Lexicon;
  /** Up to 15 tiles, among which `?` is any one. A pattern may also have `*`, for any number. */
  tiles: string;
  /** How many words to give. */
  most: number;
}

export interface Matches {
  groups: WordGroup[];
  /** Of all the matches, whether they are given or not. */
  count: number;
}

/** The words that fit a pattern, the shortest first. */
export function* matchPattern({ lexicon, tiles, most }: WordSearch): Work<Matches> {
  return cap(yield* findMatches(lexicon, patternMatcher(tiles, tileSetOf(lexicon)), most), most);
}

/** A letter that takes a blank is put in lower case, as on a board. */
function markBlanks(word: string, rack: string): string {
  const left = [...rack];
  const take = (tile: string): boolean =>
    left.includes(tile) && left.splice(left.indexOf(tile), 1).length > 0;
  return [...word].map((tile) => (take(tile) ? tile : tile.toLowerCase())).join('');
}

/** The words that some or all of a rack's tiles make, the longest first. */
export function* findAnagrams({ lexicon, tiles, most }: WordSearch): Work<Matches> {
  const found = yield* findMatches(lexicon, rackMatcher(tiles, tileSetOf(lexicon)), most);
  const { groups, count } = cap(found.reverse(), most);
  return {
    groups: groups.map((group) => ({ ...group, words: group.words.map((word) => markBlanks(word, tiles)) })),
    count,
  };
}

export interface Hooks {
  isListed: boolean;
  /** The words with one more tile, which is in lower case. */
  front: string[];
  back: string[];
}

/** The word itself need not be listed. */
export function* findHooks({ lexicon, tiles }: Omit<WordSearch, 'most'>): Work<Hooks> {
  const set = tileSetOf(lexicon);
  const isListed = (word: string): boolean => isListedAsTiles(lexicon, word);
  const hooks = [...set.letters].map((tile) => tile.toLowerCase());
  const front = hooks.map((hook) => hook + tiles).filter(isListed);
  yield;
  return { isListed: isListed(tiles), front, back: hooks.map((hook) => tiles + hook).filter(isListed) };
}
