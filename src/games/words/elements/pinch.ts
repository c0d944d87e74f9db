import { cellOf } from './controls-at.ts';
import type { Stage } from './renderer.ts';

/** How much two fingers must spread or close. */
const THRESHOLD = 1.18;

/** Zooms a small board in and out with two fingers. */
export class Pinch {
  readonly #stage: Stage;
  #spread?: number;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  follow(event: TouchEvent): void {
    const [one, other] = event.touches;
    if (!one || !other || !this.#stage.canZoom) {
      this.#spread = undefined;
      return;
    }
    if (event.type === 'touchmove' && event.cancelable) event.preventDefault();
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    this.#spread ??= spread;
    if (spread < this.#spread / THRESHOLD) this.#stage.look();
    if (spread < this.#spread * THRESHOLD || this.#stage.isZoomed) return;
    const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
    this.#stage.look(
      cellOf(root.elementFromPoint((one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2)),
    );
  }
}
