import { easeOut, mix, progress, type Span } from '../../../render/easing.ts';
import { cellPose, type DropTarget, isWithin, type Point, type Pose, slotPose } from './geometry.ts';
import { faceOf, type Hand, type HandTile, isLaid, moveToSlot } from './hand.ts';
import { drawSprite, drawTile, type Scene } from './sprites.ts';

export interface Drag {
  readonly id: number;
  /** The tile's centre. */
  readonly point: Point;
  readonly dropTarget: DropTarget;
}

interface HandView {
  readonly hand: Hand;
  /** The tiles that are chosen, to lay or to exchange. */
  readonly raised: readonly number[];
  readonly drag?: Drag;
}

/** A tile's animation from where it was last drawn to its place, which may itself be moving. */
interface Glide extends Span {
  /** Identifies the destination. A new glide starts when it changes. */
  readonly place: string;
  readonly from: Pose;
  readonly fadesIn: boolean;
  drawn: Pose;
}

const GLIDE_MS = 170;
const LIFT_MS = 70;
const DEAL_GAP_MS = 45;
const SHAKE_MS = 340;
const DRAG_GROWTH = 1.1;
const DRAG_OPACITY = 0.88;

/** Draws a player's tiles, each gliding to wherever it has been put. */
export class HandAnimator {
  #glides = new Map<number, Glide>();
  #shake: Span = { start: -Infinity, duration: SHAKE_MS };

  /** Shakes the tiles that are laid. */
  shake(now: number): void {
    this.#shake = { start: now, duration: SHAKE_MS };
  }

  /** Returns whether any tile is still moving. */
  draw(scene: Scene, view: HandView): boolean {
    const { drag, raised } = view;
    const gap = drag?.dropTarget.slot;
    const hand = drag && gap !== undefined ? moveToSlot(view.hand, drag.id, gap) : view.hand;
    const before = this.#glides;
    this.#glides = new Map();
    let dealt = 0;
    const tiles = hand.map((held, slot) => {
      const [place, target] = this.#placeOf(scene, view, held, slot);
      const glide =
        glideTo(before.get(held.id), place, target, scene.now) ?? deal(place, target, scene.now, dealt++);
      const amount = scene.reducedMotion && !glide.fadesIn ? 1 : easeOut(progress(glide, scene.now));
      const { from } = glide;
      const travelled = scene.reducedMotion ? 1 : amount;
      glide.drawn = {
        x: mix(from.x, target.x, travelled),
        y: mix(from.y, target.y, travelled),
        size: mix(from.size, target.size, travelled),
      };
      this.#glides.set(held.id, glide);
      return { held, glide, amount, layer: held.id === drag?.id ? 2 : Number(amount < 1) };
    });

    for (const { held, glide, amount } of tiles.sort((one, other) => one.layer - other.layer)) {
      const { drawn } = glide;
      const opacity = glide.fadesIn ? amount : 1;
      if (held.id === drag?.id) drawDragged(scene, held, drawn);
      else if (isLaid(held))
        drawTile(scene, 'laid', faceOf(held), drawn, opacity, amount < 1 ? undefined : scene.geometry.board);
      else drawRacked(scene, held, drawn, opacity, raised.includes(held.id));
    }
    return tiles.some(({ amount }) => amount < 1) || progress(this.#shake, scene.now) < 1;
  }

  #placeOf(scene: Scene, { drag, raised }: HandView, held: HandTile, slot: number): [string, Pose] {
    const { geometry, camera } = scene;
    const home = slotPose(geometry, slot);
    if (held.id === drag?.id) {
      // Over a small board it shrinks, or it would hide the spaces around its own.
      const isOver = isWithin(geometry.board, drag.point);
      const size = DRAG_GROWTH * (isOver ? Math.max(camera.cell, home.size * 0.66) : home.size);
      return [`dragged ${isOver}`, { ...drag.point, size }];
    }
    if (isLaid(held)) {
      const pose = cellPose(geometry, camera, held.cell);
      const shaken = scene.reducedMotion ? 1 : progress(this.#shake, scene.now);
      return [
        `cell ${held.cell}`,
        { ...pose, x: pose.x + Math.sin(shaken * 6 * Math.PI) * (1 - shaken) * pose.size * 0.2 },
      ];
    }
    const lift = raised.includes(held.id) ? Math.round(home.size * 0.16) : 0;
    return [`slot ${slot} ${lift}`, { ...home, y: home.y - lift }];
  }
}

function glideTo(glide: Glide | undefined, place: string, target: Pose, now: number): Glide | undefined {
  if (!glide || glide.place === place) return glide;
  const duration = place.startsWith('dragged') ? LIFT_MS : GLIDE_MS;
  // A dragged tile never lags behind the pointer: only its size eases.
  const from = place.startsWith('dragged') ? { ...target, size: glide.drawn.size } : glide.drawn;
  return { place, from, drawn: glide.drawn, fadesIn: false, start: now, duration };
}

function deal(place: string, target: Pose, now: number, earlier: number): Glide {
  const from = { ...target, y: target.y + target.size * 0.35, size: target.size * 0.6 };
  return { place, from, drawn: from, fadesIn: true, start: now + earlier * DEAL_GAP_MS, duration: GLIDE_MS };
}

function drawDragged(scene: Scene, held: HandTile, pose: Pose): void {
  drawSprite(scene, ({ shadow }) => shadow, { x: pose.x, y: pose.y + pose.size * 0.14, size: pose.size * 2 });
  drawTile(scene, 'laid', faceOf(held), pose, DRAG_OPACITY);
}

function drawRacked(scene: Scene, held: HandTile, pose: Pose, opacity: number, isRaised: boolean): void {
  const { rack } = scene.geometry;
  const above = rack.y + rack.height / 2 - pose.y;
  const mirrored = { ...pose, y: rack.y + rack.height * 1.5 + above };
  drawSprite(
    scene,
    ({ reflection }) => reflection,
    mirrored,
    opacity * (1 - (Math.abs(above) * 8) / rack.height),
  );
  drawTile(scene, isRaised ? 'laid' : 'plain', held.tile, pose, opacity);
}
