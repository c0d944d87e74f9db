// The board as 30 lines, the rows and then the columns, so that every word reads from one place to the next.
// Each cell is therefore two places. A wall before each line, and after the last, spares every bounds check.
import {
  ACROSS,
  CELLS,
  columnOf,
  type Direction,
  DOWN,
  EMPTY,
  formatCell,
  rowOf,
  SIZE,
} from '../rules/grid.ts';
import { BLOCKED, LETTER_FACTORS, START, WORD_FACTORS } from '../rules/layouts.ts';
import {
  ANY_LETTER,
  follow,
  followAny,
  followMore,
  gradeAt,
  type Lexicon,
  lowestBit,
  MORE,
} from '../rules/lexicon/graph.ts';
import type { Spaces } from '../rules/play.ts';
import { checkSameLetters, tileSetOf } from '../rules/tile-sets/index.ts';
import type { Rack } from './rack.ts';
import { codesOf, LETTER_BITS, type TileCodes } from './tile-codes.ts';

const LINE = SIZE + 1;
export const FIRST_COLUMN = SIZE * LINE;
export const PLACES = 2 * FIRST_COLUMN + 1;

export const NO_TILE = -1;
export const NO_CROSSING = -1;

export function placeOf(cell: number, direction: Direction): number {
  const [row, column] = [rowOf(cell), columnOf(cell)];
  return 1 + (direction === ACROSS ? row * LINE + column : FIRST_COLUMN + column * LINE + row);
}

/** The same cell's place in the line that crosses it. */
const CROSSING_PLACES = new Int16Array(PLACES);
/** How a move that starts at a place begins. */
export const MOVE_PREFIXES: string[] = Array(PLACES).fill('');
for (let cell = 0; cell < CELLS; cell++) {
  for (const direction of [ACROSS, DOWN] as const) {
    CROSSING_PLACES[placeOf(cell, direction)] = placeOf(cell, direction === ACROSS ? DOWN : ACROSS);
    MOVE_PREFIXES[placeOf(cell, direction)] = `${formatCell(cell, direction)} `;
  }
}

/** New tiles, which fill the empty places from `start` on. */
export interface Placement {
  /** Where the main word begins. */
  readonly start: number;
  readonly tiles: readonly number[];
}

/** A layout, by place. */
interface Premiums {
  readonly layout: string;
  readonly letterFactors: Int8Array;
  readonly wordFactors: Int8Array;
  readonly starts: Int8Array;
}

function readPremiums(layout: string): Premiums {
  const byPlace = (read: (space: string) => number): Int8Array => {
    const values = new Int8Array(PLACES);
    for (let cell = 0; cell < CELLS; cell++)
      values[placeOf(cell, ACROSS)] = values[placeOf(cell, DOWN)] = read(layout.charAt(cell));
    return values;
  };
  return {
    layout,
    letterFactors: byPlace((space) => (space === BLOCKED ? 0 : (LETTER_FACTORS[space] ?? 1))),
    wordFactors: byPlace((space) => WORD_FACTORS[space] ?? 1),
    starts: byPlace((space) => Number(space === START)),
  };
}

/** One search follows another on the same layout. */
let lastPremiums: Premiums | undefined;

export class BoardLines {
  readonly codes: TileCodes;
  readonly tiles = new Int8Array(PLACES).fill(NO_TILE);
  /** 0 at a wall or a blocked space. */
  readonly letterFactors: Int8Array;
  readonly wordFactors: Int8Array;
  /** For an empty place, the letters that the crossing line accepts. One page follows another. */
  readonly allowed: Int32Array;
  /** For an empty place, the points already in the word that crosses it. */
  readonly crossPoints = new Int16Array(PLACES);
  readonly #starts: Int8Array;

  /** The letters of the first page that are tried in crossing words. */
  readonly #tried: number;

  /** Words graded above `vocabulary` count as unlisted. If it is for `onlyRack`, no other letters are tried. */
  constructor(
    { layout, board, tiles }: Spaces,
    readonly lexicon: Lexicon,
    readonly vocabulary: number,
    onlyRack?: Rack,
  ) {
    this.codes = codesOf(tileSetOf({ tiles }));
    checkSameLetters(tileSetOf(lexicon), this.codes.set);
    this.#tried = onlyRack?.letters[onlyRack.whole] ?? ANY_LETTER;
    this.allowed = new Int32Array(this.codes.pages * PLACES);
    if (lastPremiums?.layout !== layout) lastPremiums = readPremiums(layout);
    this.letterFactors = lastPremiums.letterFactors;
    this.wordFactors = lastPremiums.wordFactors;
    this.#starts = lastPremiums.starts;
    for (let cell = 0; cell < CELLS; cell++) {
      if (board[cell] === EMPTY) continue;
      const place = placeOf(cell, ACROSS);
      this.tiles[place] = this.tiles[CROSSING_PLACES[place] as number] = this.codes.codeOf(
        board.charAt(cell),
      );
    }
    for (let place = 0; place < PLACES; place++) this.#checkCrossing(place);
  }

  hasTile(place: number): boolean {
    return this.tiles[place] !== NO_TILE;
  }

  isOpen(place: number): boolean {
    return this.letterFactors[place] !== 0 && !this.hasTile(place);
  }

  /** Whether a tile on this open place would make a play connected. */
  isAnchor(place: number): boolean {
    const touches =
      this.crossPoints[place] !== NO_CROSSING || this.hasTile(place - 1) || this.hasTile(place + 1);
    return touches || this.#starts[place] === 1;
  }

  /** The first anchor from `from` on that accepts one of some letters, or else `PLACES`. */
  nextAnchor(from: number, letters: number): number {
    for (let place = from; place < PLACES; place++) {
      if (this.isOpen(place) && this.isAnchor(place) && letters & (this.allowed[place] as number))
        return place;
    }
    return PLACES;
  }

  /** How many tiles, up to `most`, fit before an anchor without covering another. */
  roomBefore(anchor: number, most: number): number {
    let room = 0;
    while (room < most && this.isOpen(anchor - room - 1) && !this.isAnchor(anchor - room - 1)) room++;
    return room;
  }

  /** Where the main word begins, in a play that lays `before` tiles before an anchor. */
  startOf(anchor: number, before: number): number {
    return before > 0 ? anchor - before : this.beyondRun(anchor, -1) + 1;
  }

  allowedOn(page: number, place: number): number {
    return this.allowed[page * PLACES + place] as number;
  }

  isWordAt(node: number): boolean {
    const grade = gradeAt(this.lexicon.graph, node);
    return grade !== 0 && grade <= this.vocabulary;
  }

  /** The first place without a tile, going by `step` from the one beside `place`. */
  beyondRun(place: number, step: 1 | -1): number {
    let at = place + step;
    while (this.hasTile(at)) at += step;
    return at;
  }

  /** Follows the tiles from `from` up to the next place without one. */
  followRun(node: number, from: number): number {
    let reached = node;
    for (let at = from; reached && this.hasTile(at); at++) {
      reached = followAny(this.lexicon.graph, reached, (this.tiles[at] as number) & LETTER_BITS);
    }
    return reached;
  }

  /** Returns the places filled, for `lift`. */
  lay({ start, tiles }: Placement): number[] {
    const places: number[] = [];
    for (let place = start; places.length < tiles.length; place++) {
      if (this.hasTile(place)) continue;
      this.tiles[place] = this.tiles[CROSSING_PLACES[place] as number] = tiles[places.length] as number;
      places.push(place);
    }
    this.#checkAround(places);
    return places;
  }

  lift(places: readonly number[]): void {
    for (const place of places) this.tiles[place] = this.tiles[CROSSING_PLACES[place] as number] = NO_TILE;
    this.#checkAround(places);
  }

  /** In the standard spelling. */
  spell({ start, tiles }: Placement): string {
    let word = '';
    for (let place = start, laid = 0; laid < tiles.length || this.hasTile(place); place++) {
      word += this.hasTile(place) ? EMPTY : this.codes.notation[tiles[laid++] as number];
    }
    return MOVE_PREFIXES[start] + word;
  }

  /** The letters of each word that a play would form. */
  wordsOf({ start, tiles }: Placement): number[][] {
    const main: number[] = [];
    const words = [main];
    for (let place = start, laid = 0; laid < tiles.length || this.hasTile(place); place++) {
      const letter = ((this.hasTile(place) ? this.tiles[place] : tiles[laid++]) as number) & LETTER_BITS;
      main.push(letter);
      if (this.hasTile(place) || this.crossPoints[place] === NO_CROSSING) continue;
      const middle = CROSSING_PLACES[place] as number;
      const run = this.tiles.subarray(this.beyondRun(middle, -1) + 1, this.beyondRun(middle, 1));
      words.push(Array.from(run, (tile) => (tile === NO_TILE ? letter : tile & LETTER_BITS)));
    }
    return words;
  }

  #checkAround(places: readonly number[]): void {
    for (const place of places) {
      const crossingPlace = CROSSING_PLACES[place] as number;
      this.#checkCrossing(place);
      this.#checkCrossing(crossingPlace);
      this.#checkCrossing(CROSSING_PLACES[this.beyondRun(crossingPlace, -1)] as number);
      this.#checkCrossing(CROSSING_PLACES[this.beyondRun(crossingPlace, 1)] as number);
    }
    if (places.length === 0) return;
    this.#checkCrossing(CROSSING_PLACES[this.beyondRun(places[0] as number, -1)] as number);
    this.#checkCrossing(CROSSING_PLACES[this.beyondRun(places.at(-1) as number, 1)] as number);
  }

  #checkCrossing(place: number): void {
    if (!this.isOpen(place)) return;
    const crossingPlace = CROSSING_PLACES[place] as number;
    if (!this.hasTile(crossingPlace - 1) && !this.hasTile(crossingPlace + 1)) {
      for (let page = 0; page < this.codes.pages; page++)
        this.allowed[page * PLACES + place] = ANY_LETTER | MORE;
      this.crossPoints[place] = NO_CROSSING;
      return;
    }

    const first = this.beyondRun(crossingPlace, -1) + 1;
    const end = this.beyondRun(crossingPlace, 1);
    let points = 0;
    for (let at = first; at < end; at++)
      if (at !== crossingPlace) points += this.codes.points[this.tiles[at] as number] as number;
    this.crossPoints[place] = points;
    this.#allowLetters(place, this.followRun(this.lexicon.root, first), 0);
  }

  /** Finds the letters of this page and later ones that lead from `node` to the end of a crossing word. */
  #allowLetters(place: number, node: number, page: number): number {
    const { graph } = this.lexicon;
    const after = (CROSSING_PLACES[place] as number) + 1;
    let allowed = 0;
    const tried = page === 0 ? this.#tried & ANY_LETTER : ANY_LETTER;
    for (let letters = (graph[node] as number) & tried; letters; letters &= letters - 1) {
      if (this.isWordAt(this.followRun(follow(graph, node, lowestBit(letters)), after)))
        allowed |= letters & -letters;
    }
    if (page + 1 < this.codes.pages && this.#allowLetters(place, followMore(graph, node), page + 1))
      allowed |= MORE;
    this.allowed[page * PLACES + place] = allowed;
    return allowed;
  }
}
