// A move's animation as data, in cells and milliseconds. It has no pixels, so a resize does not affect it.
import { arch, easeOut, endOf, mix, progress, type Span } from '../../../render/easing.ts';
import { columnOf, rowOf, type Size } from '../rules/grid.ts';
import type { Tile } from '../rules/tile.ts';
import type { Tally } from './tally.ts';

export interface Place {
  readonly column: number;
  readonly row: number;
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
  clear?: Span;
}

/** The tiles that clear together, in one step of a cascade. */
export interface Wave {
  readonly start: number;
  /** From 1. */
  readonly number: number;
  readonly points: number;
  readonly tiles: readonly (Place & { face: number })[];
}

export type CueDetail =
  | { type: 'turn'; face: number }
  | { type: 'swap' }
  | { type: 'clear'; wave: number }
  | { type: 'land' }
  | { type: 'lock' }
  | { type: 'level'; level: number }
  | { type: 'end' };

/** A point in a timeline at which a sound plays and the HUD's stats change. */
export type Cue = CueDetail & { time: number; tally: Tally };

export interface Timeline {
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
