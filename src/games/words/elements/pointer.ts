import type { Point } from '../view/geometry.ts';
import { type HandTile, isLaid, laidAt } from '../view/hand.ts';
import { cellOf, slotOf } from './controls-at.ts';
import { offsetIn } from './easel.ts';
import type { Desk } from './move-draft.ts';
import type { Stage } from './renderer.ts';

/** In CSS pixels: how far a press may wander and still be a tap, and how far above a finger its tile rides. */
const SLOP = { mouse: 4, touch: 9 };
const FINGER_CLEARANCE = 40;

interface Press {
  readonly pointerId: number;
  readonly id: number;
  readonly start: Point;
  readonly isOnBoard: boolean;
  /** The farthest that the pointer has been from its start. */
  reach: number;
  isDragging: boolean;
}

/** Drags tiles. The desk does not change until the drop, so a drag that ends any other way leaves no trace. */
export class Dragger {
  readonly #desk: Desk;
  readonly #stage: Stage;
  readonly #onLift: () => void;
  #press?: Press;
  #endedDrag = false;

  constructor(desk: Desk, stage: Stage, onLift: () => void) {
    this.#desk = desk;
    this.#stage = stage;
    this.#onLift = onLift;
  }

  get isDragging(): boolean {
    return this.#press?.isDragging ?? false;
  }

  press(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0 || event.ctrlKey || this.isDragging) return;
    this.#endedDrag = false;
    const held = this.#tileAt(event.target);
    if (!held || this.#desk.exchanging) return;
    const start = { x: event.clientX, y: event.clientY };
    this.#press = {
      pointerId: event.pointerId,
      id: held.id,
      start,
      isOnBoard: isLaid(held),
      reach: 0,
      isDragging: false,
    };
    (event.target as Element).setPointerCapture(event.pointerId);
  }

  /** Listens on the table. */
  move(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    const isTouch = event.pointerType === 'touch';
    const table = event.currentTarget as HTMLElement;
    press.reach = Math.max(
      press.reach,
      Math.hypot(event.clientX - press.start.x, event.clientY - press.start.y),
    );
    if (press.reach < (isTouch ? SLOP.touch : SLOP.mouse)) return;
    if (!press.isDragging) {
      press.isDragging = true;
      // The control that was pressed may change under the drag, and the table never does.
      table.setPointerCapture(event.pointerId);
      this.#onLift();
    }
    const origin = offsetIn(table, event.target as HTMLElement);
    // The tile rises as it sets off, so that a slight slip does not move it a whole space.
    const lift = isTouch ? Math.min(FINGER_CLEARANCE, press.reach) : 0;
    this.#stage.hold({
      id: press.id,
      point: { x: origin.x + event.offsetX, y: origin.y + event.offsetY - lift },
    });
  }

  release(event: PointerEvent): void {
    if (this.#press?.pointerId !== event.pointerId) return;
    if (this.isDragging) this.move(event);
    const { drag } = this.#stage;
    this.cancel();
    if (drag) this.#desk.drop(drag.id, drag.dropTarget);
  }

  /** Given an event, only if that is of the pointer that pressed. */
  cancel(event?: PointerEvent): void {
    if (!this.#press || (event && event.pointerId !== this.#press.pointerId)) return;
    this.#endedDrag = this.isDragging;
    this.#press = undefined;
    this.#stage.hold();
  }

  /** Two fingers on the board are a pinch. A drag from the rack goes on, since a thumb may only have brushed the board. */
  yieldToPinch(): void {
    if (this.#press?.isOnBoard) this.cancel();
  }

  /** Some browsers end a drag with a click. A second finger's tap during one means nothing either. */
  swallows(click: MouseEvent): boolean {
    return click.detail > 0 && (this.#endedDrag || this.isDragging);
  }

  #tileAt(target: EventTarget | null): HandTile | undefined {
    const { hand } = this.#desk;
    const cell = cellOf(target);
    if (cell !== undefined) return laidAt(hand, cell);
    const held = hand[slotOf(target) ?? -1];
    return held && !isLaid(held) ? held : undefined;
  }
}
