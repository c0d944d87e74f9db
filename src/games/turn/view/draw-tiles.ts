import { arch, clamp, easeOut, mix, overshoot, progress } from '../../../render/easing.ts';
import { GEAR } from '../rules/journey/stage.ts';
import { EMPTY, faceOf, isLocked, type Tile } from '../rules/tile.ts';
import type { Scene } from './art.ts';
import { drawFloor, drawLamps } from './journey/draw-stage.ts';
import { centreX, centreY } from './layout.ts';
import { FACE_SHAPES, forFace, QUARTER_TURN } from './shapes.ts';
import { isOnBoard, type Place, positionAt, type TileTrack, type Timeline } from './timeline.ts';

export const SHAKE_MS = 320;
const NEXT_POP_MS = 220;
/** The share of a clearing spent flashing, before the tile flies off. */
const FLASH_SHARE = 0.4;
/** How far a free tile's top and side lie from the centre of its cell, in cells. */
const HALF_THICKNESS = 0.025;
/** How far a tile draws back before it flies, in cells. */
const WIND_UP = 0.2;
/** A tile on a gear is smaller, so that the gear shows. */
const GEARED_SCALE = 0.74;

/** In device pixels and radians. */
interface Pose {
  x: number;
  y: number;
  opacity: number;
  scale: number;
  angle: number;
}

function topOf({ layout }: Scene, pose: Pose): number {
  return pose.y - Math.round(layout.cell * HALF_THICKNESS);
}

function drawTile(scene: Scene, tile: Tile, pose: Pose): void {
  const { x, y, opacity, scale, angle } = pose;
  const art = forFace(scene.art.faces, faceOf(tile));
  if (isLocked(tile)) {
    scene.quads.add(art.locked, x, y, opacity, scale, angle);
    return;
  }
  // The side is a sprite of its own, so that it stays below while the tile turns. It fades sooner than the
  // top, through which it would otherwise show.
  const top = topOf(scene, pose);
  scene.quads.add(art.side, x, 2 * y - top, opacity * opacity * opacity, scale, angle);
  scene.quads.add(art.free, x, top, opacity, scale, angle);
}

/** The old face turns away while the new one fades in on top of it, which blends their colours. */
function drawTurning(scene: Scene, from: Tile, to: Tile, pose: Pose, done: number): void {
  const before = forFace(FACE_SHAPES, faceOf(from));
  const after = forFace(FACE_SHAPES, faceOf(to));
  const sameOutline = before.isPointer && after.isPointer;
  // From -1, for a tile that a gear turns back, to 2.
  const quarters = sameOutline ? ((after.quarters - before.quarters + 5) % 4) - 1 : 1;
  const sweep = scene.reducedMotion ? 0 : quarters * QUARTER_TURN;
  // The tile speeds up first, or the whole turn would take three frames.
  const angle = sweep * overshoot(done ** 1.5);
  const blend = clamp(done * 1.5);
  const scale = pose.scale * (scene.reducedMotion ? 1 : 1 + 0.1 * arch(done));

  const { faces } = scene.art;
  const isCustom = forFace(faces, faceOf(from)).isCustom || forFace(faces, faceOf(to)).isCustom;
  const coveredByNew = sameOutline && !isCustom && !scene.reducedMotion && blend < 1;
  drawTile(scene, from, { ...pose, scale, angle, opacity: coveredByNew ? 1 : 1 - blend });
  drawTile(scene, to, { ...pose, scale, angle: angle - sweep, opacity: blend });
}

function drawLocking(scene: Scene, tile: Tile, pose: Pose, done: number): void {
  const eased = easeOut(done);
  const { locked } = forFace(scene.art.faces, faceOf(tile));
  const shrunk = pose.scale * (scene.reducedMotion ? 1 : mix(1, 0.8, eased));
  drawTile(scene, tile, { ...pose, opacity: 1 - eased, scale: shrunk });
  const scale = pose.scale * (scene.reducedMotion ? 1 : mix(1.5, 1, eased));
  scene.quads.add(locked, pose.x, pose.y, pose.opacity * eased, scale, pose.angle);
}

function drawClearing(
  scene: Scene,
  tile: Tile,
  pose: Pose,
  clear: NonNullable<TileTrack['clear']>,
  time: number,
): void {
  const done = progress(clear, time);
  if (scene.reducedMotion) {
    drawTile(scene, tile, { ...pose, opacity: 1 - done });
    return;
  }
  const shape = forFace(FACE_SHAPES, faceOf(tile));
  const launches = clear.kind === 'launches';
  const flash = launches ? 0.6 * done : easeOut(clamp(done / FLASH_SHARE));
  const flight = launches ? 0 : clamp((done - FLASH_SHARE) / (1 - FLASH_SHARE));
  const drift = shape.isPointer && !clear.kind ? 0.9 * flight ** 2 : 0;
  const distance = scene.layout.cell * (launches ? -WIND_UP * easeOut(done) : drift);
  const flying = {
    x: pose.x + distance * Math.sin(shape.quarters * QUARTER_TURN),
    y: pose.y - distance * Math.cos(shape.quarters * QUARTER_TURN),
    opacity: 1 - flight ** 2,
    scale: pose.scale * mix(1, 1.12, flash) * mix(1, 0.25, flight),
    angle: 0,
  };
  drawTile(scene, tile, flying);
  const { flash: white } = forFace(scene.art.faces, faceOf(tile));
  scene.quads.add(white, flying.x, topOf(scene, flying), 0.85 * flash * (1 - flight), flying.scale);
}

/** It eases between sizes while the tile falls from one row to the next. */
function gearScale({ size, stage }: Timeline, column: number, row: number): number {
  if (!stage) return 1;
  const above = Math.floor(row) * size.columns + column;
  const scaleIn = (cell: number): number => (stage.stage.pieces[cell] === GEAR ? GEARED_SCALE : 1);
  return mix(scaleIn(above), scaleIn(above + size.columns), row - Math.floor(row));
}

/** `shake` is how far a refused tile's shaking has got, from 0 to 1. */
function poseOf(
  { layout, reducedMotion }: Scene,
  timeline: Timeline,
  track: TileTrack,
  time: number,
  shake: number,
): Pose {
  const { column, row, opacity } = positionAt(track, time, reducedMotion);
  const appeared = track.appear ? progress(track.appear, time) : 1;
  const sway = shake && !reducedMotion ? 0.1 * Math.sin(shake * 6 * Math.PI) * (1 - shake) : 0;
  return {
    x: centreX(layout, column + sway),
    y: centreY(layout, row),
    opacity: reducedMotion ? opacity * appeared * (1 - 0.6 * arch(shake)) : opacity,
    scale: gearScale(timeline, column, row) * (track.appear && !reducedMotion ? overshoot(appeared) : 1),
    angle: sway,
  };
}

function drawTrack(scene: Scene, track: TileTrack, pose: Pose, time: number): void {
  const { turn, lock, clear } = track;
  const tile = turn?.to ?? track.tile;
  if (turn && progress(turn, time) < 1) drawTurning(scene, track.tile, tile, pose, progress(turn, time));
  else if (clear && time > clear.start) drawClearing(scene, tile, pose, clear, time);
  else if (lock && time > lock.start) drawLocking(scene, tile, pose, progress(lock, time));
  else drawTile(scene, tile, pose);
}

function drawNextRow({ quads, art, layout, reducedMotion }: Scene, timeline: Timeline, time: number): void {
  // Lands on whole pixels, as the tiles below do.
  const y = Math.floor(layout.top * 0.48) + (layout.cell % 2) / 2;
  for (const [column, changes] of timeline.next.entries()) {
    const shown = changes.findLast(({ start }) => start <= time);
    if (!shown || shown.tile === EMPTY) continue;
    const duration = Math.min(NEXT_POP_MS, Math.max(1, timeline.duration - shown.start));
    const done = progress({ start: shown.start, duration }, time);
    const { smallFree, smallLocked } = forFace(art.faces, faceOf(shown.tile));
    const sprite = isLocked(shown.tile) ? smallLocked : smallFree;
    quads.add(sprite, centreX(layout, column), y, done, reducedMotion ? 1 : overshoot(done));
  }
}

/** The board at a time. `shakeOf` gives how far a cell's shaking has got, or 0. */
export function drawTiles(
  scene: Scene,
  timeline: Timeline,
  time: number,
  shakeOf: (cell: number) => number,
): void {
  drawNextRow(scene, timeline, time);
  const { size, stage } = timeline;
  if (stage) drawFloor(scene, size, stage, time);
  scene.art.pieces?.draw(scene, timeline, time, 'under');
  scene.quads.clipTop = scene.layout.top;
  // Tiles that grow are drawn last, over their neighbours.
  const draw = (track: TileTrack): void =>
    drawTrack(scene, track, poseOf(scene, timeline, track, time, shakeOf(track.cell)), time);
  const inFront: TileTrack[] = [];
  for (const track of timeline.tracks) {
    if (!isOnBoard(track, time)) continue;
    if (track.turn || track.lock || track.clear) inFront.push(track);
    else draw(track);
  }
  inFront.forEach(draw);
  scene.quads.clipTop = 0;
  scene.art.pieces?.draw(scene, timeline, time, 'over');
  if (stage) drawLamps(scene, size, stage, time);
}

/** Shows, at a tile's corner, the face that a turn would give it. */
export function drawTurnPreview({ quads, art, layout }: Scene, place: Place, face: number): void {
  const { badge } = forFace(art.faces, face);
  const offset = Math.round(layout.cell * 0.33);
  quads.add(badge, centreX(layout, place.column) + offset, centreY(layout, place.row) - offset);
}
