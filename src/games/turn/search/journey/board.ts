// Journey's rules again, in place and without events, for searches. A property test compares the two.
import { BOARD_CLEARING_WAVE, SHORTEST_VOLLEY } from '../../rules/journey/flights.ts';
import {
  CRATE,
  FLOOR,
  flipped,
  GEAR,
  holdsTile,
  isMirror,
  isShield,
  type Piece,
  SHIELDS,
  type Stage,
} from '../../rules/journey/stage.ts';
import { bend } from '../../rules/journey/trace.ts';
import { SHORTEST_MATCH } from '../../rules/matches.ts';
import { STANDARD } from '../../rules/modes.ts';
import { nextTiles } from '../../rules/new-tiles.ts';
import type { State } from '../../rules/state.ts';
import { EMPTY, faceOf, isLocked, locked, type Tile, turned, turnedBack } from '../../rules/tile.ts';

const { faces: FACES } = STANDARD;

/** Decides what the player cannot see. */
export interface Chance {
  /** A column's next new tile. `EMPTY` stands for one that is unknown, and matches nothing. */
  tile(column: number): Tile;
  /** Which of `count` free tiles a miss locks. */
  lock(count: number): number;
}

/** Plays only the part of a move that the player can foresee. */
export const UNKNOWN: Chance = { tile: () => EMPTY, lock: () => -1 };

/**
 * A **place** is an index into the board with its rim, row by row. The rim has no tile and no piece, so runs and
 * flights end there without a test for the edge.
 */
export class StageBoard {
  /** What to add to a place to go up, right, down or left. */
  readonly steps: readonly number[];
  /** The place of each of the state's cells. */
  readonly places: readonly number[];
  readonly tiles: Uint8Array;
  /** At places on the rim, the hits that their lamps still need. */
  readonly lamps: Uint8Array;
  /** The tile that each column shows. */
  readonly next: Uint8Array;
  /** Replaced and never changed, so that copies can share it. */
  pieces: readonly (Piece | undefined)[];
  goalsLeft: number;
  /** The work done so far, in waves. */
  waves = 0;

  readonly #width: number;
  readonly #locks: number;
  #matched: number[] = [];
  readonly #isCleared: Uint8Array;
  readonly #hasDealt: Uint8Array;

  /** It takes from the state only what the player can see. */
  constructor(state: State, stage: Stage) {
    const width = state.columns + 2;
    const length = width * (state.rows + 2);
    this.#width = width;
    this.#locks = state.locks;
    this.steps = [-width, 1, width, -1];
    this.places = state.tiles.map((_, cell) => cell + width + 1 + 2 * Math.floor(cell / state.columns));
    this.tiles = new Uint8Array(length).fill(EMPTY);
    this.lamps = new Uint8Array(length);
    this.next = Uint8Array.from(nextTiles(state));
    this.goalsLeft = state.goalsLeft ?? 0;
    this.#isCleared = new Uint8Array(length);
    this.#hasDealt = new Uint8Array(state.columns);

    const pieces = new Array<Piece | undefined>(length).fill(undefined);
    for (const [cell, place] of this.places.entries()) {
      this.tiles[place] = state.tiles[cell] ?? EMPTY;
      pieces[place] = stage.pieces[cell];
    }
    this.pieces = pieces;
    for (const { cell, face, left } of stage.lamps)
      this.lamps[this.step(this.places[cell] ?? 0, face)] = left;
  }

  copyFrom(other: StageBoard): void {
    this.tiles.set(other.tiles);
    this.lamps.set(other.lamps);
    this.next.set(other.next);
    this.pieces = other.pieces;
    this.goalsLeft = other.goalsLeft;
  }

  step(place: number, face: number): number {
    return place + (this.steps[face] ?? 0);
  }

  tileAt(place: number): Tile {
    return this.tiles[place] ?? EMPTY;
  }

  /** Whether turning the tile at a place would match. */
  wouldMatch(place: number): boolean {
    if (isLocked(this.tileAt(place))) return false;
    this.#turn(place, turned, turnedBack);
    let matches = this.#longestRun(place) >= SHORTEST_MATCH;
    if (this.pieces[place] === GEAR)
      matches ||= this.steps.some((step) => this.#longestRun(place + step) >= SHORTEST_MATCH);
    this.#turn(place, turnedBack, turned);
    return matches;
  }

  /** Takes a legal move. It leaves out the closing volley, which changes no result. */
  play(place: number, chance: Chance): void {
    const piece = this.pieces[place];
    if (piece && isMirror(piece)) {
      this.pieces = this.pieces.with(place, flipped(piece));
      return;
    }
    this.#turn(place, turned, turnedBack);
    this.#hasDealt.fill(0);
    let wave = 1;
    for (; this.#findMatches(); wave++) {
      this.#isCleared.fill(wave >= BOARD_CLEARING_WAVE ? 1 : 0);
      const { pieces } = this;
      for (const matched of this.#matched) this.#fly(matched, pieces);
      this.#refill(chance);
    }
    if (wave === 1) this.#lockTiles(chance);
    for (let column = 0; column < this.next.length; column++) {
      if (this.#hasDealt[column]) this.next[column] = chance.tile(column);
    }
  }

  #turn(place: number, turnTile: typeof turned, turnGeared: typeof turned): void {
    this.tiles[place] = turnTile(this.tileAt(place), FACES);
    if (this.pieces[place] !== GEAR) return;
    for (const step of this.steps) {
      const tile = this.tileAt(place + step);
      if (this.pieces[place + step] === GEAR && !isLocked(tile))
        this.tiles[place + step] = turnGeared(tile, FACES);
    }
  }

  #longestRun(place: number): number {
    const face = faceOf(this.tileAt(place));
    if (face >= FACES) return 0;
    return Math.max(this.#runAlong(place, face, 1), this.#runAlong(place, face, this.#width));
  }

  #runAlong(place: number, face: number, step: number): number {
    let length = 1;
    for (let at = place + step; faceOf(this.tileAt(at)) === face; at += step) length++;
    for (let at = place - step; faceOf(this.tileAt(at)) === face; at -= step) length++;
    return length;
  }

  #findMatches(): boolean {
    this.waves++;
    this.#matched = [];
    for (const place of this.places) if (this.#longestRun(place) >= SHORTEST_MATCH) this.#matched.push(place);
    return this.#matched.length > 0;
  }

  /** `pieces` are as they were when the wave began. */
  #fly(from: number, pieces: readonly (Piece | undefined)[]): void {
    const firstFace = faceOf(this.tileAt(from));
    const isLow = this.#longestRun(from) >= SHORTEST_VOLLEY;
    this.#isCleared[from] = 1;
    let face = firstFace;
    let place = this.step(from, face);
    for (; pieces[place] !== undefined; place = this.step(place, face)) {
      if (isLow) this.#isCleared[place] = 1;
      if (this.pieces[place] === SHIELDS[face] || (isLow && this.pieces[place] === CRATE)) {
        this.pieces = this.pieces.with(place, FLOOR);
        this.goalsLeft--;
      }
      if (isShield(pieces[place]) || (place === from && face === firstFace)) return;
      face = bend(pieces[place], face);
    }
    const left = this.lamps[place] ?? 0;
    if (left === 0) return;
    this.lamps[place] = left - 1;
    this.goalsLeft--;
  }

  #refill(chance: Chance): void {
    const { tiles, pieces } = this;
    const width = this.#width;
    const unseen: number[] = [];
    for (let column = 0; column < this.next.length; column++) {
      const bottom = tiles.length - 2 * width + column + 1;
      let from = bottom;
      for (let to = bottom; to > width; to -= width) {
        if (!holdsTile(pieces[to])) continue;
        while (from > width && (this.#isCleared[from] || tiles[from] === EMPTY)) from -= width;
        if (from > width) tiles[to] = this.tileAt(from);
        else if (!this.#hasDealt[column]) tiles[to] = this.next[column] ?? EMPTY;
        else unseen.push(to);
        if (from < width) this.#hasDealt[column] = 1;
        from -= width;
      }
    }
    for (const place of unseen) tiles[place] = EMPTY;
    for (const place of unseen) this.#placeCalmly(place, chance.tile((place % width) - 1));
  }

  #placeCalmly(place: number, dealt: Tile): void {
    this.tiles[place] = dealt;
    while (this.#longestRun(place) >= SHORTEST_MATCH) {
      const next = turned(this.tileAt(place), FACES);
      this.tiles[place] = isLocked(dealt) ? locked(next) : next;
    }
  }

  #lockTiles(chance: Chance): void {
    if (this.#locks === 0) return;
    const free = this.places.filter((place) => !isLocked(this.tileAt(place)));
    for (let count = 0; count < this.#locks && free.length > 0; count++) {
      const index = chance.lock(free.length);
      if (index < 0) return;
      const [place = 0] = free.splice(index, 1);
      this.tiles[place] = locked(this.tileAt(place));
    }
  }
}
