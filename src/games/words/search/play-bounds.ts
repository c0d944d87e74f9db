// What a rack's plays can be worth at most, worked out from the board's spaces without walking the word list.
// Bounds are rounded up to whole points, since integers are quicker.
import { countBits } from '../rules/lexicon/graph.ts';
import { BONUS, BONUS_TILES } from '../rules/play.ts';
import { type AnagramFilter, LETTER_KEYS, mayHaveWord } from './anagram-filter.ts';
import { type BoardLines, NO_CROSSING, NO_TILE, PLACES } from './board-lines.ts';
import type { Evaluator } from './move-options.ts';
import type { Wanted } from './play-finder.ts';
import type { Rack } from './rack.ts';
import { LETTER_BITS } from './tile-codes.ts';

/** Below the worth of any play. */
export const NO_PLAY = -(2 ** 29);

/** Tiles that a rack can lay together. */
interface Group {
  readonly laid: number;
  readonly points: number;
  /** The worth of laying them on plain spaces: their points, any bonus, and the worth of the tiles kept. */
  readonly worth: number;
  /** Of their letters, for the anagram filter. */
  readonly hash: number;
}

/** Groups of one size, with the most points and the most worth that any of them has. */
class Groups {
  readonly all: Group[] = [];
  points = 0;
  worth = NO_PLAY;

  add(group: Group): void {
    this.all.push(group);
    this.points = Math.max(this.points, group.points);
    this.worth = Math.max(this.worth, group.worth);
  }
}

function groupsOf(rack: Rack, evaluate: Evaluator): Group[] {
  const groups: Group[] = [{ laid: 0, points: 0, worth: 0, hash: 0 }];
  for (const [slot, kind] of rack.kinds.entries()) {
    const bit = 1 << slot;
    const key = kind === rack.codes.blank ? 0 : (LETTER_KEYS[kind] as number);
    // Of equal tiles, plays lay the first.
    const equalsBefore = (rack.slots[kind] as number) & (bit - 1);
    for (const smaller of groups.slice()) {
      if ((smaller.laid & equalsBefore) !== equalsBefore) continue;
      const laid = smaller.laid | bit;
      const points = rack.points[laid] as number;
      const score = points + (countBits(laid) >= BONUS_TILES ? BONUS : 0);
      const worth = Math.ceil(evaluate(score, rack.whole ^ laid)) | 0;
      groups.push({ laid, points, worth, hash: (smaller.hash + key) | 0 });
    }
  }
  return groups;
}

const NONE_FITS = -1;

/** By place, the points of the dearest tile that may go there. */
function dearestTilesOf(lines: BoardLines, { kinds, codes }: Rack): number[] {
  const pointsOf = (kind: number): number => codes.points[kind] as number;
  const dearestFirst = kinds.toSorted((one, other) => pointsOf(other) - pointsOf(one));
  const masks = dearestFirst.map((kind) => codes.masks[kind]?.[0] as number);
  const dearest: number[] = Array(PLACES).fill(NONE_FITS);
  for (let place = 0; place < PLACES; place++) {
    if (!lines.isOpen(place)) continue;
    const allowed = lines.allowed[place] as number;
    let index = 0;
    while (index < masks.length && !((masks[index] as number) & allowed)) index++;
    if (index < masks.length) dearest[place] = pointsOf(dearestFirst[index] as number);
  }
  return dearest;
}

/** Of the plays of one start: the most that any can be worth, and which of them may beat some amount. */
interface Outlook extends Wanted {
  readonly bound: number;
}

export class PlayBounds {
  /** By size. */
  readonly #groups: Groups[];
  readonly #dearest: number[];
  /** By the hash of a word's other letters, what a blank may be in it. Many starts have the same letters on the board. */
  readonly #blankLetters = new Map<number, number>();

  constructor(
    private readonly lines: BoardLines,
    private readonly filter: AnagramFilter,
    private readonly rack: Rack,
    evaluate: Evaluator,
  ) {
    this.#groups = Array.from({ length: rack.kinds.length + 1 }, () => new Groups());
    for (const group of groupsOf(rack, evaluate)) this.#groups[countBits(group.laid)]?.add(group);
    this.#dearest = dearestTilesOf(lines, rack);
  }

  /**
   * Takes a start as `PlayFinder.searchAt` does. Every premium and crossing word is given the dearest tile that fits
   * it, so no play scores more than is reckoned here.
   */
  outlookAt(anchor: number, before: number, least: number): Outlook {
    const { tiles, letterFactors, wordFactors, crossPoints, codes } = this.lines;
    const first = this.lines.startOf(anchor, before);
    let bound = NO_PLAY;
    let lengths = 0;
    let letters = 0;
    let count = 0;
    let factor = 1;
    let hash = 0;
    // What the main word has besides one count of each new tile, and what the crossing words score.
    let extra = 0;
    let crossed = 0;
    for (let place = first; ; place++) {
      const tile = tiles[place] as number;
      if (tile !== NO_TILE) {
        extra += codes.points[tile] as number;
        hash = (hash + (LETTER_KEYS[tile & LETTER_BITS] as number)) | 0;
        continue;
      }
      if (place > anchor) {
        const groups = this.#groups[count] as Groups;
        const fromBoard = factor * extra + crossed;
        const most = fromBoard + (factor - 1) * groups.points + groups.worth;
        // Nearly every start has room for the bonus and few have a word for it, so that is always checked.
        if (count < BONUS_TILES || this.#lettersToBeat(NO_PLAY, groups, factor, hash))
          bound = Math.max(bound, most);
        const needed = most > least ? this.#lettersToBeat(least - fromBoard, groups, factor, hash) : 0;
        if (needed) lengths |= 1 << (place - first);
        letters |= needed;
      }
      const dearest = this.#dearest[place] as number;
      if (dearest === NONE_FITS || ++count === this.#groups.length) return { bound, lengths, letters };
      const letterFactor = letterFactors[place] as number;
      const wordFactor = wordFactors[place] as number;
      factor *= wordFactor;
      extra += (letterFactor - 1) * dearest;
      if (crossPoints[place] !== NO_CROSSING)
        crossed += wordFactor * ((crossPoints[place] as number) + letterFactor * dearest);
    }
  }

  /** The letters of each group that brings more than `least`, and may make a word with those on the board. */
  #lettersToBeat(least: number, groups: Groups, factor: number, hashOnBoard: number): number {
    let letters = 0;
    for (const { laid, points, worth, hash } of groups.all) {
      if (worth + (factor - 1) * points > least)
        letters |= this.#lettersOfWords(laid, (hash + hashOnBoard) | 0);
    }
    return letters;
  }

  /** The letters that a part of the rack may lay in the words with this hash. It gives 0 if there is no such word. */
  #lettersOfWords(laid: number, hash: number): number {
    const { letters, blanks } = this.rack;
    if (!(laid & blanks)) return mayHaveWord(this.filter, hash) ? (letters[laid] as number) : 0;
    if (countBits(laid & blanks) > 1) return letters[laid] as number;
    const asBlank = this.#blankLetters.get(hash) ?? this.#findBlankLetters(hash);
    return asBlank && asBlank | (letters[laid & ~blanks] as number);
  }

  #findBlankLetters(hash: number): number {
    const { blank, masks } = this.rack.codes;
    let letters = 0;
    for (let letter = 0; letter < blank; letter++) {
      if (mayHaveWord(this.filter, (hash + (LETTER_KEYS[letter] as number)) | 0))
        letters |= masks[letter]?.[0] as number;
    }
    this.#blankLetters.set(hash, letters);
    return letters;
  }
}
