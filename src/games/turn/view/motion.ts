import { arch, easeOut, endOf, mix, progress } from '../../../render/easing.ts';
import type { Actor, Place, Script, Slide } from './timeline.ts';

/** In cells. */
const BOUNCE_HEIGHT = 0.07;

export interface Whereabouts extends Place {
  readonly opacity: number;
}

export function isOnStage(actor: Actor, time: number): boolean {
  return time >= actor.enters && !(actor.clear && time >= endOf(actor.clear));
}

/** Where a tile is at a time. With `calm` (reduced motion), it fades out of one place and into the next. */
export function locate(actor: Actor, time: number, calm: boolean): Whereabouts {
  // This runs for every tile in every frame. A closure, a spread or an index of -1 would each take a slow path.
  let { from } = actor;
  let slide: Slide | undefined;
  for (const next of actor.slides) {
    if (next.start > time) break;
    from = slide?.to ?? from;
    slide = next;
  }
  if (!slide) return { column: from.column, row: from.row, opacity: 1 };

  const done = progress(slide, time);
  if (calm) return { ...(done < 0.5 ? from : slide.to), opacity: Math.abs(2 * done - 1) };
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
export function followTile(script: Script, place: Place, time: number, calm: boolean): number | undefined {
  const seen = script.actors.findLast((actor) => {
    if (!isOnStage(actor, time)) return false;
    const { column, row } = locate(actor, time, calm);
    return Math.round(column) === place.column && Math.round(row) === place.row;
  });
  return seen?.clear ? undefined : seen?.cell;
}
