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

  /** The most that one brings to a word that is multiplied by `factor`. */
  mostAt(factor: number): number {
    return this.worth + (factor - 1) * this.points;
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

/** The spaces from an anchor up to where a word may end, with the tiles just before the anchor. */
interface Span {
  /** The tiles laid on it. */
  readonly count: number;
  /** The place after its end. */
  readonly end: number;
  /** What its premiums multiply the main word by. */
  readonly factor: number;
  /** What the main word has besides one count of each new tile. */
  readonly extra: number;
  /** What the crossing words score. */
  readonly crossed: number;
  /** Of the letters that are already on it. */
  readonly hash: number;
}

/** The plays that lay the same number of tiles before the same anchor. */
export interface Start {
  readonly anchor: number;
  readonly before: number;
  /** As in a span, for the spaces before the anchor. */
  readonly factor: number;
  readonly extra: number;
  readonly spans: readonly Span[];
  /** The most that any of its plays can be worth. */
  bound: number;
}

/** What a play scores besides its own tiles' points in the main word. */
const fromBoard = (start: Start, span: Span): number =>
  start.factor * span.factor * (start.extra + span.extra) + span.crossed;

const NONE_FITS = -1;

/** Every premium and crossing word is given the dearest tile that fits it, so no play scores more than is reckoned here. */
export class PlayBounds {
  /** By size. */
  readonly #groups: Groups[] = [new Groups()];
  /** The rack's tiles, the dearest first. */
  readonly #tiles: { letters: number; points: number }[] = [];
  /** By the hash of a word's other letters, what a blank may be in it. Many starts have the same letters on the board. */
  readonly #blankLetters = new Map<number, number>();

  constructor(
    private readonly lines: BoardLines,
    private readonly filter: AnagramFilter,
    private readonly rack: Rack,
    evaluate: Evaluator,
  ) {
    for (let slot = 1; slot <= rack.whole; slot <<= 1) {
      this.#groups.push(new Groups());
      this.#tiles.push({ letters: rack.letters[slot] as number, points: rack.points[slot] as number });
    }
    this.#tiles.sort((one, other) => other.points - one.points);
    for (const group of groupsOf(rack, evaluate)) this.#groups[countBits(group.laid)]?.add(group);
  }

  /** Every start on the board, with its bound. */
  listStarts(): Start[] {
    const { lines, rack } = this;
    const letters = rack.letters[rack.whole] as number;
    const dearest = this.#dearestOf(letters);
    const starts: Start[] = [];
    for (
      let anchor = lines.nextAnchor(0, letters);
      anchor < PLACES;
      anchor = lines.nextAnchor(anchor + 1, letters)
    ) {
      const spans = this.#spansFrom(anchor);
      const room = lines.roomBefore(anchor, rack.kinds.length - 1);
      let factor = 1;
      let extra = 0;
      for (let before = 0; before <= room; before++) {
        if (before > 0) {
          factor *= lines.wordFactors[anchor - before] as number;
          extra += ((lines.letterFactors[anchor - before] as number) - 1) * dearest;
        }
        const start = { anchor, before, factor, extra, spans, bound: NO_PLAY };
        start.bound = this.#boundOf(start);
        starts.push(start);
      }
    }
    return starts;
  }

  /** The lengths and letters of a start's plays that may be worth more than `least`. */
  wantedAt(start: Start, least: number): Wanted {
    const first = this.lines.startOf(start.anchor, start.before);
    let lengths = 0;
    let letters = 0;
    for (const span of start.spans) {
      const groups = this.#groups[start.before + span.count];
      if (!groups) break;
      const factor = start.factor * span.factor;
      const leastOfGroup = least - fromBoard(start, span);
      if (groups.mostAt(factor) <= leastOfGroup) continue;
      const needed = this.#lettersToBeat(leastOfGroup, groups, factor, span.hash, letters);
      if (needed) lengths |= 1 << (span.end - first);
      letters |= needed;
    }
    return { lengths, letters };
  }

  #boundOf(start: Start): number {
    let bound = NO_PLAY;
    for (const span of start.spans) {
      const count = start.before + span.count;
      const groups = this.#groups[count];
      if (!groups) break;
      const factor = start.factor * span.factor;
      // Nearly every start has room for the bonus and few have a word for it, so that is checked at once.
      if (count >= BONUS_TILES && !this.#lettersToBeat(NO_PLAY, groups, factor, span.hash, 0)) continue;
      bound = Math.max(bound, fromBoard(start, span) + groups.mostAt(factor));
    }
    return bound;
  }

  /** The points of the dearest tile that can be one of some letters. */
  #dearestOf(letters: number): number {
    for (const tile of this.#tiles) if (tile.letters & letters) return tile.points;
    return NONE_FITS;
  }

  /** The shortest first. */
  #spansFrom(anchor: number): Span[] {
    const { tiles, allowed, letterFactors, wordFactors, crossPoints, codes } = this.lines;
    const spans: Span[] = [];
    let count = 0;
    let factor = 1;
    let extra = 0;
    let crossed = 0;
    let hash = 0;
    for (let place = this.lines.startOf(anchor, 0); ; place++) {
      const tile = tiles[place] as number;
      if (tile !== NO_TILE) {
        extra += codes.points[tile] as number;
        hash = (hash + (LETTER_KEYS[tile & LETTER_BITS] as number)) | 0;
        continue;
      }
      if (place > anchor) spans.push({ count, end: place, factor, extra, crossed, hash });
      const letterFactor = letterFactors[place] as number;
      const wordFactor = wordFactors[place] as number;
      const dearest = letterFactor === 0 ? NONE_FITS : this.#dearestOf(allowed[place] as number);
      if (dearest === NONE_FITS || ++count > this.#tiles.length) return spans;
      factor *= wordFactor;
      extra += (letterFactor - 1) * dearest;
      if (crossPoints[place] !== NO_CROSSING)
        crossed += wordFactor * ((crossPoints[place] as number) + letterFactor * dearest);
    }
  }

  /**
   * The letters of each group that brings more than `least`, and may make a word with those on the board. Once it has
   * found one, it passes over those that could add nothing to `known`, since a look at the filter is slow.
   */
  #lettersToBeat(least: number, groups: Groups, factor: number, hashOnBoard: number, known: number): number {
    let letters = 0;
    for (const { laid, points, worth, hash } of groups.all) {
      if (worth + (factor - 1) * points <= least) continue;
      if (letters && !((this.rack.letters[laid] as number) & ~(letters | known))) continue;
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
