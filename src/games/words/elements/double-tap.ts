import type { Point } from '../view/geometry.ts';

export const DOUBLE_TAP_MS = 300;
/** In CSS pixels. */
const NEAR = 24;

interface Tap extends Point {
  readonly target: Element;
  readonly at: number;
  /** The player's tiles just before it. */
  readonly hand: unknown;
}

const isGone = (element: Element): boolean =>
  element.getClientRects().length === 0 || element.closest('[inert]') !== null;

/** Makes a double tap count once where its first tap changes what the second would do. */
export class DoubleTap {
  #last?: Tap;

  /** Whether a click closely follows one that opened or closed a card there, or that moved the same tile. */
  isEcho(click: MouseEvent, hand: unknown): boolean {
    const first = this.#last;
    const target = click.composedPath()[0] as Element;
    const isByPointer = click.detail > 0;
    this.#last = isByPointer
      ? { target, hand, at: click.timeStamp, x: click.clientX, y: click.clientY }
      : undefined;
    if (!first || !isByPointer || click.timeStamp - first.at > DOUBLE_TAP_MS) return false;
    if (Math.hypot(click.clientX - first.x, click.clientY - first.y) > NEAR) return false;
    return (
      isGone(first.target) ||
      (first.hand !== hand && first.target === target && target.matches('[data-cell], [data-slot]'))
    );
  }
}
