import { arch, clamp, easeOut, mix, overshoot, progress } from '../../../render/easing.ts';
import type { Quads } from '../../../render/quads.ts';
import { faceOf, isLocked, type Tile } from '../rules/tile.ts';
import type { Art } from './art.ts';
import { centreX, centreY, type Layout } from './layout.ts';
import { FACE_SHAPES, forFace, QUARTER_TURN } from './shapes.ts';
import { isOnBoard, type Place, positionAt, type TileTrack, type Timeline } from './timeline.ts';

export const SHAKE_MS = 320;
const NEXT_POP_MS = 220;
/** The share of a clearing spent flashing, before the tile flies off. */
const FLASH_SHARE = 0.4;
/** How far a free tile's top and side lie from the centre of its cell, in cells. */
const HALF_THICKNESS = 0.025;

/** What drawing needs, besides a timeline and a time. */
export interface Scene {
  readonly quads: Quads;
  readonly art: Art;
  readonly layout: Layout;
  /** Things then fade in place, and do not move. */
  readonly reducedMotion: boolean;
}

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

export function drawTile(scene: Scene, tile: Tile, pose: Pose): void {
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
  const quarters = sameOutline ? (after.quarters - before.quarters + 4) % 4 : 1;
  const sweep = scene.reducedMotion ? 0 : quarters * QUARTER_TURN;
  // The tile speeds up first, or the whole turn would take three frames.
  const angle = sweep * overshoot(done ** 1.5);
  const blend = clamp(done * 1.5);
  const scale = pose.scale * (scene.reducedMotion ? 1 : 1 + 0.1 * arch(done));

  const coveredByNew = sameOutline && !scene.reducedMotion && blend < 1;
  drawTile(scene, from, { ...pose, scale, angle, opacity: coveredByNew ? 1 : 1 - blend });
  drawTile(scene, to, { ...pose, scale, angle: angle - sweep, opacity: blend });
}

function drawLocking(scene: Scene, tile: Tile, pose: Pose, done: number): void {
  const eased = easeOut(done);
  const { locked } = forFace(scene.art.faces, faceOf(tile));
  drawTile(scene, tile, { ...pose, opacity: 1 - eased, scale: scene.reducedMotion ? 1 : mix(1, 0.8, eased) });
  const scale = scene.reducedMotion ? 1 : mix(1.5, 1, eased);
  scene.quads.add(locked, pose.x, pose.y, pose.opacity * eased, scale, pose.angle);
}

function drawClearing(scene: Scene, tile: Tile, pose: Pose, done: number): void {
  if (scene.reducedMotion) {
    drawTile(scene, tile, { ...pose, opacity: 1 - done });
    return;
  }
  const shape = forFace(FACE_SHAPES, faceOf(tile));
  const flash = easeOut(clamp(done / FLASH_SHARE));
  const flight = clamp((done - FLASH_SHARE) / (1 - FLASH_SHARE));
  const distance = shape.isPointer ? 0.9 * scene.layout.cell * flight ** 2 : 0;
  const flying = {
    x: pose.x + distance * Math.sin(shape.quarters * QUARTER_TURN),
    y: pose.y - distance * Math.cos(shape.quarters * QUARTER_TURN),
    opacity: 1 - flight ** 2,
    scale: mix(1, 1.12, flash) * mix(1, 0.25, flight),
    angle: 0,
  };
  drawTile(scene, tile, flying);
  const { flash: white } = forFace(scene.art.faces, faceOf(tile));
  scene.quads.add(white, flying.x, topOf(scene, flying), 0.85 * flash * (1 - flight), flying.scale);
}

/** `shake` is how far a refused tile's shaking has got, from 0 to 1. */
function poseOf({ layout, reducedMotion }: Scene, track: TileTrack, time: number, shake: number): Pose {
  const { column, row, opacity } = positionAt(track, time, reducedMotion);
  const appeared = track.appear ? progress(track.appear, time) : 1;
  const sway = shake && !reducedMotion ? 0.1 * Math.sin(shake * 6 * Math.PI) * (1 - shake) : 0;
  return {
    x: centreX(layout, column + sway),
    y: centreY(layout, row),
    opacity: reducedMotion ? opacity * appeared * (1 - 0.6 * arch(shake)) : opacity,
    scale: track.appear && !reducedMotion ? overshoot(appeared) : 1,
    angle: sway,
  };
}

function drawTrack(scene: Scene, track: TileTrack, time: number, shake: number): void {
  const pose = poseOf(scene, track, time, shake);
  const { turn, lock, clear } = track;
  const tile = turn?.to ?? track.tile;
  if (turn && progress(turn, time) < 1) drawTurning(scene, track.tile, tile, pose, progress(turn, time));
  else if (clear && time > clear.start) drawClearing(scene, tile, pose, progress(clear, time));
  else if (lock && time > lock.start) drawLocking(scene, tile, pose, progress(lock, time));
  else drawTile(scene, tile, pose);
}

function drawNextRow({ quads, art, layout, reducedMotion }: Scene, timeline: Timeline, time: number): void {
  // Lands on whole pixels, as the tiles below do.
  const y = Math.floor(layout.top * 0.48) + (layout.cell % 2) / 2;
  for (const [column, changes] of timeline.next.entries()) {
    const shown = changes.findLast(({ start }) => start <= time);
    if (!shown) continue;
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
  scene.quads.clipTop = scene.layout.top;
  // Tiles that grow are drawn last, over their neighbours.
  const draw = (track: TileTrack): void => drawTrack(scene, track, time, shakeOf(track.cell));
  const inFront: TileTrack[] = [];
  for (const track of timeline.tracks) {
    if (!isOnBoard(track, time)) continue;
    if (track.turn || track.lock || track.clear) inFront.push(track);
    else draw(track);
  }
  inFront.forEach(draw);
  scene.quads.clipTop = 0;
}

/** Shows, at a tile's corner, the face that a turn would give it. */
export function drawTurnPreview({ quads, art, layout }: Scene, place: Place, face: number): void {
  const { badge } = forFace(art.faces, face);
  const offset = Math.round(layout.cell * 0.33);
  quads.add(badge, centreX(layout, place.column) + offset, centreY(layout, place.row) - offset);
}
