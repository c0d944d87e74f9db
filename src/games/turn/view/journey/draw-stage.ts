// A stage's floor, lanes and lamps.
import { arch, clamp, progress } from '../../../../render/easing.ts';
import type { Size } from '../../rules/grid.ts';
import { HOLE, type Lamp } from '../../rules/journey/stage.ts';
import type { Scene } from '../art.ts';
import { centreX, centreY, RIM } from '../layout.ts';
import { forFace, QUARTER_TURN } from '../shapes.ts';
import { type Place, placeOf, type StageTrack, type Step } from '../timeline.ts';

const LIGHT_MS = 260;
/** A lane fades with the distance from its lamp, so that lanes which cross can be told apart. */
const LANE_FADE = 0.85;
const FAINTEST_LANE = 0.4;
/** The widest gap between two tiles, in cells. */
const GAP = 0.3;

/** Where on the rim a tile arrives that leaves a place with this face. */
export function rimPlace({ column, row }: Place, face: number): Place {
  const reach = (1 + RIM) / 2;
  return {
    column: column + reach * Math.sin(face * QUARTER_TURN),
    row: row - reach * Math.cos(face * QUARTER_TURN),
  };
}

/** The hits that a lamp needs at a time, and how far its response to the latest one has got. */
function lampAt(track: StageTrack, lamp: Lamp, time: number): { left: number; done: number } {
  const hits = track.hits.filter((hit) => hit.lamp === lamp && hit.time <= time);
  const start = hits.at(-1)?.time ?? -Infinity;
  return { left: lamp.left - hits.length, done: progress({ start, duration: LIGHT_MS }, time) };
}

/** A line from the middle of a cell to the middle of the next, or the middle `share` of that. */
export function drawLineFrom({ quads, art, layout }: Scene, step: Step, opacity: number, share = 1): void {
  if (!art.stage) return;
  const { line } = forFace(art.stage.faces, step.face);
  const angle = step.face * QUARTER_TURN;
  const x = centreX(layout, step.column + Math.sin(angle) / 2);
  const y = centreY(layout, step.row - Math.cos(angle) / 2);
  quads.add(share < 1 ? { ...line, height: line.height * share } : line, x, y, opacity, 1, angle);
}

export function drawFloor(scene: Scene, size: Size, track: StageTrack, time: number): void {
  const { quads, art, layout } = scene;
  if (!art.stage) return;
  for (const [cell, piece] of track.stage.pieces.entries()) {
    const { column, row } = placeOf(size, cell);
    if (piece !== HOLE) quads.add(art.stage.floor, centreX(layout, column), centreY(layout, row));
  }
  for (const { lamp, cells } of track.lanes) {
    const { left, done } = lampAt(track, lamp, time);
    for (const [distance, step] of cells.entries()) {
      const { column, row, face } = step;
      const opacity = Math.max(FAINTEST_LANE, LANE_FADE ** distance) * (left > 0 ? 1 : 1 - done);
      if (!step.isHole)
        quads.add(
          forFace(art.stage.faces, face).lane,
          centreX(layout, column),
          centreY(layout, row),
          opacity,
        );
      // A whole line would show through a locked tile.
      drawLineFrom(scene, step, opacity, step.isBetweenTiles ? GAP : 1);
    }
  }
}

export function drawLamps(scene: Scene, size: Size, track: StageTrack, time: number): void {
  const { quads, art, layout, reducedMotion } = scene;
  if (!art.stage) return;
  for (const lamp of track.stage.lamps) {
    const { lamps, glow } = forFace(art.stage.faces, lamp.face);
    const { left, done } = lampAt(track, lamp, time);
    const { column, row } = rimPlace(placeOf(size, lamp.cell), lamp.face);
    const x = centreX(layout, column);
    const y = centreY(layout, row);
    if (left === 0) quads.add(glow, x, y, clamp(4 * done), 1.15);
    quads.add(forFace(lamps, left), x, y, 1, reducedMotion ? 1 : 1 + 0.35 * arch(done));
  }
}
