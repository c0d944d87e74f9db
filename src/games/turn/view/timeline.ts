// A move's animation as data, in cells and milliseconds. It has no pixels, so a resize does not affect it.
import { arch, easeOut, endOf, mix, progress, type Span } from '../../../render/easing.ts';
import { columnOf, rowOf, type Size } from '../rules/grid.ts';
import type { Lamp, Stage } from '../rules/journey/stage.ts';
import type { Flight } from '../rules/state.ts';
import type { Tile } from '../rules/tile.ts';
import type { Tally } from './tally.ts';

export interface Place {
  readonly column: number;
  readonly row: number;
}

/** A place, with the way that a tile points there or leaves it. */
export interface Step extends Place {
  readonly face: number;
}

interface Slide extends Span {
  readonly to: Place;
  /** How long a falling tile bounces after it lands. A swap has no gravity, and 0 here. */
  readonly bounce: number;
}

/** All that one tile does during a move. */
export interface TileTrack {
  readonly tile: Tile;
  readonly from: Place;
  /** When it first shows: 0, unless it falls in during the move. */
  readonly enters: number;
  readonly slides: Slide[];
  /** Where it ends up, or clears. */
  cell: number;
  appear?: Span;
  turn?: Span & { to: Tile };
  lock?: Span;
  /** A tile that `launches` winds up, and is then drawn as a flight. A `swept` one bursts where it stands. */
  clear?: Span & { kind?: 'launches' | 'swept' };
}

/** A tile in flight, in Journey. */
export interface FlightTrack extends Pick<Flight, 'low' | 'end'> {
  readonly start: number;
  readonly msPerCell: number;
  readonly cells: readonly Step[];
  /** In cells, as are the distances at which it `breaks` something. */
  readonly length: number;
  readonly breaks: readonly number[];
}

interface LaneStep extends Step {
  readonly isHole: boolean;
  /** Whether both this cell and the next hold tiles. */
  readonly isBetweenTiles: boolean;
}

/** What a move does to a stage. */
export interface StageTrack {
  /** As it was before the move. */
  readonly stage: Stage;
  /** For each unlit lamp, the cells from which a tile can reach it, the nearest first. */
  readonly lanes: readonly { lamp: Lamp; cells: readonly LaneStep[] }[];
  /** On a lamp, or else on the piece in the cell. */
  readonly hits: { time: number; cell: number; lamp?: Lamp }[];
  /** By cell, the quarter turns of each mirror or gear that moves. */
  readonly turns: Map<number, number>;
}

/** The tiles that clear together, in one step of a cascade. */
export interface Wave {
  readonly start: number;
  /** From 1. */
  readonly number: number;
  readonly points: number;
  readonly tiles: readonly Step[];
  readonly flights: readonly FlightTrack[];
  /** When the last of its sparks, points and flights has gone. */
  readonly end: number;
}

export type CueDetail =
  | { type: 'turn'; face: number }
  | { type: 'swap' }
  | { type: 'flip' }
  /** `run` is the length of the wave's longest line. */
  | { type: 'clear'; wave: number; run: number }
  | { type: 'launch'; low: boolean }
  /** `count` is the stage's hits so far, this one included. */
  | { type: 'hit'; goal: 'lamp' | 'piece'; count: number; isLast: boolean }
  | { type: 'land' }
  | { type: 'lock' }
  | { type: 'level'; level: number }
  | { type: 'end' };

/** A point in a timeline at which a sound plays and the HUD's stats change. */
export type Cue = CueDetail & { time: number; tally: Tally };

export interface Timeline {
  readonly size: Size;
  readonly stage?: StageTrack;
  readonly tracks: TileTrack[];
  readonly waves: Wave[];
  /** For each column, the tiles that show above it as the next to fall, and when each starts to. */
  readonly next: { start: number; tile: Tile }[][];
  readonly cues: Cue[];
  /** When the tiles are at rest. Sparks and points last a little longer. */
  duration: number;
}

export const TURN_MS = 125;
/** How long a wave's sparks and points outlast its start. */
export const EFFECTS_MS = 900;
/** In cells. */
const BOUNCE_HEIGHT = 0.07;

export interface TilePosition extends Place {
  readonly opacity: number;
}

export function placeOf(size: Size, cell: number): Place {
  return { column: columnOf(size, cell), row: rowOf(size, cell) };
}

export function isOnBoard(track: TileTrack, time: number): boolean {
  return time >= track.enters && !(track.clear && time >= endOf(track.clear));
}

/** Where a tile is at a time. With reduced motion, it fades out of one place and into the next. */
export function positionAt(track: TileTrack, time: number, reducedMotion: boolean): TilePosition {
  // This runs for every tile in every frame. A closure, a spread or an index of -1 would each take a slow path.
  let { from } = track;
  let slide: Slide | undefined;
  for (const next of track.slides) {
    if (next.start > time) break;
    from = slide?.to ?? from;
    slide = next;
  }
  if (!slide) return { column: from.column, row: from.row, opacity: 1 };

  const done = progress(slide, time);
  if (reducedMotion) return { ...(done < 0.5 ? from : slide.to), opacity: Math.abs(2 * done - 1) };
  const falls = slide.bounce > 0;
  const share = falls ? done ** 2 : easeOut(done);
  const rebound = falls ? arch(progress({ start: endOf(slide), duration: slide.bounce }, time)) : 0;
  return {
    column: mix(from.column, slide.to.column, share),
    row: mix(from.row, slide.to.row, share) - BOUNCE_HEIGHT * rebound,
    opacity: 1,
  };
}

/** The cell in which the tile seen at `place` ends up. There is none if it clears, or the place is a gap. */
export function followTile(
  timeline: Timeline,
  place: Place,
  time: number,
  reducedMotion: boolean,
): number | undefined {
  const seen = timeline.tracks.findLast((track) => {
    if (!isOnBoard(track, time)) return false;
    const { column, row } = positionAt(track, time, reducedMotion);
    return Math.round(column) === place.column && Math.round(row) === place.row;
  });
  return seen?.clear ? undefined : seen?.cell;
}
