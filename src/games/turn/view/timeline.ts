// A move's animation as data, in cells and milliseconds. It knows nothing of pixels, so a resize cannot upset it.
import type { Span } from '../../../render/easing.ts';
import type { Tile } from '../rules/tile.ts';
import type { Tally } from './tally.ts';

export interface Place {
  readonly column: number;
  readonly row: number;
}

export interface Slide extends Span {
  readonly to: Place;
  /** How long a falling tile bounces after it lands. A swap has no gravity, and 0 here. */
  readonly bounce: number;
}

/** One tile, followed through a move. */
export interface Actor {
  readonly tile: Tile;
  readonly from: Place;
  /** When a new tile comes into play. */
  readonly enters: number;
  readonly slides: Slide[];
  /** Where it ends up, or clears. */
  cell: number;
  appear?: Span;
  turn?: Span & { to: Tile };
  lock?: Span;
  clear?: Span;
}

export interface Wave {
  readonly start: number;
  /** From 1. */
  readonly number: number;
  readonly points: number;
  readonly tiles: readonly (Place & { face: number })[];
}

export type Beat =
  | { type: 'turn'; face: number }
  | { type: 'swap' }
  | { type: 'clear'; wave: number }
  | { type: 'land' }
  | { type: 'lock' }
  | { type: 'level'; level: number }
  | { type: 'end' };

/** A moment for sound, and for the HUD to keep step. */
export type Cue = Beat & { time: number; tally: Tally };

export interface Script {
  readonly actors: Actor[];
  readonly waves: Wave[];
  /** For each column, what its next-tile spot shows from when. */
  readonly next: { start: number; tile: Tile }[][];
  readonly cues: Cue[];
  /** When the tiles are at rest. Sparks and points last a little longer. */
  settles: number;
}

export const TURN_MS = 125;
/** How long a wave's sparks and points outlast its start. */
export const EFFECTS_MS = 900;
