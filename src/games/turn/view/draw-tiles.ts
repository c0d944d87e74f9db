import { arch, clamp, easeOut, mix, overshoot, progress } from '../../../render/easing.ts';
import { faceOf, isLocked, type Tile } from '../rules/tile.ts';
import { centreX, centreY } from './layout.ts';
import { isOnStage, locate } from './motion.ts';
import type { Scene } from './scene.ts';
import type { Actor, Place, Script } from './timeline.ts';
import { FACE_SHAPES, forFace, QUARTER_TURN } from './shapes.ts';

export const SHAKE_MS = 320;
const NEXT_POP_MS = 220;
/** The share of a clearing spent flashing, before the tile flies off. */
const FLASH_SHARE = 0.4;
/** How far a free tile's top and side lie from the centre of its cell, in cells. */
const HALF_THICKNESS = 0.025;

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
  const sameOutline = before.points && after.points;
  const quarters = sameOutline ? (after.quarters - before.quarters + 4) % 4 : 1;
  const sweep = scene.calm ? 0 : quarters * QUARTER_TURN;
  // The tile gathers speed first; otherwise it would be round within three frames.
  const angle = sweep * overshoot(done ** 1.5);
  const blend = clamp(done * 1.5);
  const scale = pose.scale * (scene.calm ? 1 : 1 + 0.1 * arch(done));

  const coveredByNew = sameOutline && !scene.calm && blend < 1;
  drawTile(scene, from, { ...pose, scale, angle, opacity: coveredByNew ? 1 : 1 - blend });
  drawTile(scene, to, { ...pose, scale, angle: angle - sweep, opacity: blend });
}

function drawLocking(scene: Scene, tile: Tile, pose: Pose, done: number): void {
  const snap = easeOut(done);
  const { locked } = forFace(scene.art.faces, faceOf(tile));
  drawTile(scene, tile, { ...pose, opacity: 1 - snap, scale: scene.calm ? 1 : mix(1, 0.8, snap) });
  scene.quads.add(
    locked,
    pose.x,
    pose.y,
    pose.opacity * snap,
    scene.calm ? 1 : mix(1.5, 1, snap),
    pose.angle,
  );
}

function drawClearing(scene: Scene, tile: Tile, pose: Pose, done: number): void {
  if (scene.calm) {
    drawTile(scene, tile, { ...pose, opacity: 1 - done });
    return;
  }
  const shape = forFace(FACE_SHAPES, faceOf(tile));
  const flash = easeOut(clamp(done / FLASH_SHARE));
  const flight = clamp((done - FLASH_SHARE) / (1 - FLASH_SHARE));
  const distance = shape.points ? 0.9 * scene.layout.cell * flight ** 2 : 0;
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
function poseOf({ layout, calm }: Scene, actor: Actor, time: number, shake: number): Pose {
  const { column, row, opacity } = locate(actor, time, calm);
  const appeared = actor.appear ? progress(actor.appear, time) : 1;
  const sway = shake && !calm ? 0.1 * Math.sin(shake * 6 * Math.PI) * (1 - shake) : 0;
  return {
    x: centreX(layout, column + sway),
    y: centreY(layout, row),
    opacity: calm ? opacity * appeared * (1 - 0.6 * arch(shake)) : opacity,
    scale: actor.appear && !calm ? overshoot(appeared) : 1,
    angle: sway,
  };
}

function drawActor(scene: Scene, actor: Actor, time: number, shake: number): void {
  const pose = poseOf(scene, actor, time, shake);
  const { turn, lock, clear } = actor;
  const tile = turn?.to ?? actor.tile;
  if (turn && progress(turn, time) < 1) drawTurning(scene, actor.tile, tile, pose, progress(turn, time));
  else if (clear && time > clear.start) drawClearing(scene, tile, pose, progress(clear, time));
  else if (lock && time > lock.start) drawLocking(scene, tile, pose, progress(lock, time));
  else drawTile(scene, tile, pose);
}

function drawNextRow({ quads, art, layout, calm }: Scene, script: Script, time: number): void {
  // Lands on whole pixels, as the tiles below do.
  const y = Math.floor(layout.top * 0.48) + (layout.cell % 2) / 2;
  for (const [column, changes] of script.next.entries()) {
    const shown = changes.findLast(({ start }) => start <= time);
    if (!shown) continue;
    const duration = Math.min(NEXT_POP_MS, Math.max(1, script.settles - shown.start));
    const done = progress({ start: shown.start, duration }, time);
    const { smallFree, smallLocked } = forFace(art.faces, faceOf(shown.tile));
    const sprite = isLocked(shown.tile) ? smallLocked : smallFree;
    quads.add(sprite, centreX(layout, column), y, done, calm ? 1 : overshoot(done));
  }
}

/** The board at a time. `shakeOf` gives how far a cell's shaking has got, or 0. */
export function drawTiles(
  scene: Scene,
  script: Script,
  time: number,
  shakeOf: (cell: number) => number,
): void {
  drawNextRow(scene, script, time);
  scene.quads.clipTop = scene.layout.top;
  // Tiles that swell are drawn last, over their neighbours.
  const draw = (actor: Actor): void => drawActor(scene, actor, time, shakeOf(actor.cell));
  const inFront: Actor[] = [];
  for (const actor of script.actors) {
    if (!isOnStage(actor, time)) continue;
    if (actor.turn || actor.lock || actor.clear) inFront.push(actor);
    else draw(actor);
  }
  inFront.forEach(draw);
  scene.quads.clipTop = 0;
}

/** Shows, at a tile's corner, the face that a turn would give it. */
export function drawBadge({ quads, art, layout }: Scene, place: Place, face: number): void {
  const { badge } = forFace(art.faces, face);
  const offset = Math.round(layout.cell * 0.33);
  quads.add(badge, centreX(layout, place.column) + offset, centreY(layout, place.row) - offset);
}
