// A quick way to choose a move in Journey. A **shot** is a line of three or four tiles, turned until they all point one
// way. It costs those turns, and gains the goals that their flights would hit.
import { SHORTEST_VOLLEY } from '../../rules/journey/flights.ts';
import { CRATE, GEAR, isShield, SHIELDS } from '../../rules/journey/stage.ts';
import { bend } from '../../rules/journey/trace.ts';
import { SHORTEST_MATCH } from '../../rules/matches.ts';
import { STANDARD } from '../../rules/modes.ts';
import { EMPTY, faceOf, isLocked } from '../../rules/tile.ts';
import type { StageBoard } from './board.ts';

/** About how many turns each kind of goal takes. */
const TURNS_FOR = { lamp: 0.7, shield: 1.2, crate: 1.8 };
/** A longer shot is seldom better than taking any match and looking again. */
const MOST_TURNS = 3;
const IMPOSSIBLE = 99;

/** About how many turns the goals that are left will take. */
export function turnsToFinish({ pieces, goalsLeft }: StageBoard): number {
  let turns = goalsLeft * TURNS_FOR.lamp;
  for (const piece of pieces) {
    if (piece === CRATE) turns += TURNS_FOR.crate - TURNS_FOR.lamp;
    else if (isShield(piece)) turns += TURNS_FOR.shield - TURNS_FOR.lamp;
  }
  return turns;
}

/** Rates the moves of one board, as that board changes. */
export class ShotFinder {
  /** At each place, the gain for each turn of the best shot that begins by turning the tile there. */
  readonly rates: Float64Array;
  /** The goals that the shot being rated has hit so far, one entry for each hit. */
  readonly #hits: number[] = [];
  #hitCount = 0;
  /** The flights traced so far, by place and face. They hold until a piece breaks or flips. */
  #targets: number[][] = [];
  readonly #targetsByPieces = new WeakMap<object, number[][]>();

  constructor(private readonly board: StageBoard) {
    this.rates = new Float64Array(board.tiles.length);
  }

  /** Fills `rates`. It returns the place with the best, or 0 if no shot gains anything. */
  rateMoves(): number {
    const { board, rates } = this;
    rates.fill(0);
    this.#targets = this.#targetsByPieces.get(board.pieces) ?? new Array(rates.length * STANDARD.faces);
    this.#targetsByPieces.set(board.pieces, this.#targets);
    const [, across = 0, down = 0] = board.steps;
    for (const first of board.places) {
      this.#rateLines(first, across);
      this.#rateLines(first, down);
    }
    let best = 0;
    for (const place of board.places) if ((rates[place] ?? 0) > (rates[best] ?? 0)) best = place;
    return best;
  }

  #turnsAt(place: number, face: number): number {
    const tile = this.board.tileAt(place);
    const turns = (face - faceOf(tile)) & 3;
    return tile === EMPTY || (turns > 0 && isLocked(tile)) ? IMPOSSIBLE : turns;
  }

  #rateLines(first: number, step: number): void {
    const second = first + step;
    const third = second + step;
    const fourth = third + step;
    if (this.board.tiles[second] === EMPTY) return;
    for (let face = 0; face < STANDARD.faces; face++) {
      const atFirst = this.#turnsAt(first, face);
      const atMiddle = this.#turnsAt(second, face) + this.#turnsAt(third, face);
      if (atFirst + atMiddle > MOST_TURNS) continue;
      const middle = this.#turnsAt(second, face) > 0 ? second : third;
      this.#rateShot(first, step, SHORTEST_MATCH, face, atFirst + atMiddle, atFirst > 0 ? first : middle);

      // The ends of a four are turned first. If its middle were ready before them, three would fly too soon.
      const atLast = this.#turnsAt(fourth, face);
      const turns = atFirst + atMiddle + atLast;
      if (atMiddle === 0 || turns > MOST_TURNS) continue;
      const end = atFirst > 0 ? first : fourth;
      this.#rateShot(first, step, SHORTEST_VOLLEY, face, turns, atFirst + atLast > 0 ? end : middle);
    }
  }

  #rateShot(first: number, step: number, length: number, face: number, turns: number, move: number): void {
    const { pieces } = this.board;
    const last = first + (length - 1) * step;
    // A gear would turn another tile of the line out of place.
    const isGearedBefore = move > first && pieces[move - step] === GEAR;
    const isGearedAfter = move < last && pieces[move + step] === GEAR;
    if (pieces[move] === GEAR && (isGearedBefore || isGearedAfter)) return;

    this.#hitCount = 0;
    let gain = 0;
    for (let from = first; from <= last; from += step) {
      for (const place of this.#targetsOf(from, face)) gain += this.#gainAt(place, length);
    }
    if (gain > 0) this.rates[move] = Math.max(this.rates[move] ?? 0, gain / turns);
  }

  /** The places of the crates that a flight crosses, and of the rim or the open shield where it ends. */
  #targetsOf(from: number, firstFace: number): number[] {
    const known = this.#targets[from * STANDARD.faces + firstFace];
    if (known) return known;
    const { board } = this;
    const targets: number[] = [];
    let face = firstFace;
    for (let place = board.step(from, face); ; place = board.step(place, face)) {
      const piece = board.pieces[place];
      if (piece === undefined || piece === CRATE || piece === SHIELDS[face]) targets.push(place);
      if (piece === undefined || isShield(piece) || (place === from && face === firstFace)) break;
      face = bend(piece, face);
    }
    this.#targets[from * STANDARD.faces + firstFace] = targets;
    return targets;
  }

  /** What one more tile of the shot being rated gains at a target. */
  #gainAt(place: number, length: number): number {
    const piece = this.board.pieces[place];
    let needed = piece === undefined ? (this.board.lamps[place] ?? 0) : 1;
    if (needed === 0 || (piece === CRATE && length < SHORTEST_VOLLEY)) return 0;
    for (let index = 0; index < this.#hitCount; index++) if (this.#hits[index] === place) needed--;
    if (needed === 0) return 0;
    this.#hits[this.#hitCount++] = place;
    if (piece === undefined) return TURNS_FOR.lamp;
    return piece === CRATE ? TURNS_FOR.crate : TURNS_FOR.shield;
  }
}
