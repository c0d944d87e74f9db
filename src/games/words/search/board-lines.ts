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
import { ANY_LETTER, CODE_OF_A, follow, gradeAt, type Lexicon } from '../rules/lexicon/graph.ts';
import type { Spaces } from '../rules/play.ts';
import { pointsOf } from '../rules/tiles.ts';

const LINE = SIZE + 1;
export const FIRST_COLUMN = SIZE * LINE;
export const PLACES = 2 * FIRST_COLUMN + 1;

/** A tile is its character's distance from A, so a blank is its letter plus this. */
export const AS_BLANK = 32;
export const LETTER_BITS = AS_BLANK - 1;
export const NO_TILE = -1;
export const NO_CROSSING = -1;
export const POINTS = Int8Array.from({ length: 2 * AS_BLANK }, (_, tile) =>
  pointsOf(String.fromCharCode(CODE_OF_A + tile)),
);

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

export class BoardLines {
  readonly tiles = new Int8Array(PLACES).fill(NO_TILE);
  /** 0 at a wall or a blocked space. */
  readonly letterFactors = new Int8Array(PLACES);
  readonly wordFactors = new Int8Array(PLACES);
  /** For an empty place, a bit for each letter that the crossing line accepts. */
  readonly allowed = new Int32Array(PLACES);
  /** For an empty place, the points already in the word that crosses it. */
  readonly crossPoints = new Int16Array(PLACES);
  readonly #starts = new Uint8Array(PLACES);

  /** Words graded above `vocabulary` count as unlisted. */
  constructor(
    { layout, board }: Spaces,
    readonly lexicon: Lexicon,
    readonly vocabulary: number,
  ) {
    for (let cell = 0; cell < CELLS; cell++) {
      const space = layout.charAt(cell);
      const across = placeOf(cell, ACROSS);
      for (const place of [across, CROSSING_PLACES[across] as number]) {
        if (board[cell] !== EMPTY) this.tiles[place] = board.charCodeAt(cell) - CODE_OF_A;
        this.letterFactors[place] = space === BLOCKED ? 0 : (LETTER_FACTORS[space] ?? 1);
        this.wordFactors[place] = WORD_FACTORS[space] ?? 1;
        this.#starts[place] = Number(space === START);
      }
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
      reached = follow(this.lexicon.graph, reached, (this.tiles[at] as number) & LETTER_BITS);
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
      word += this.hasTile(place) ? EMPTY : String.fromCharCode(CODE_OF_A + (tiles[laid++] as number));
    }
    return MOVE_PREFIXES[start] + word;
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
    const first = this.beyondRun(crossingPlace, -1) + 1;
    const end = this.beyondRun(crossingPlace, 1);
    if (end - first === 1) {
      this.allowed[place] = ANY_LETTER;
      this.crossPoints[place] = NO_CROSSING;
      return;
    }

    let points = 0;
    for (let at = first; at < end; at++)
      if (at !== crossingPlace) points += POINTS[this.tiles[at] as number] as number;
    const { graph, root } = this.lexicon;
    const node = this.followRun(root, first);
    let allowed = 0;
    let child = node + 1;
    for (let letters = (graph[node] as number) & ANY_LETTER; letters; letters &= letters - 1) {
      if (this.isWordAt(this.followRun(graph[child++] as number, crossingPlace + 1)))
        allowed |= letters & -letters;
    }
    this.allowed[place] = allowed;
    this.crossPoints[place] = points;
  }
}
