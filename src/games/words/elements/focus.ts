import type { ReactiveController, ReactiveElement } from 'lit';
import type { CellGrid } from '../../../ui/cell-grid.ts';

/** What wants focus as soon as it appears. A card that asks a question comes last in the tree. */
const CLAIMANT = '[data-claims-focus]';

/** Takes focus to a card that opens and back when it goes, but never from outside the board. */
export class FocusKeeper implements ReactiveController {
  readonly #board: ReactiveElement;
  readonly #grid: CellGrid;
  #focused?: HTMLElement;
  #claimant?: HTMLElement;
  #opener?: HTMLElement;

  constructor(board: ReactiveElement, grid: CellGrid) {
    this.#board = board;
    this.#grid = grid;
    board.addController(this);
  }

  /** Focuses the card that is showing, or else the space that had focus last. */
  enter(): void {
    if (this.#claimant) this.#claimant.focus();
    else if (this.#board.shadowRoot) this.#grid.focus(this.#board.shadowRoot);
  }

  hostUpdate(): void {
    this.#focused = (this.#board.shadowRoot?.activeElement as HTMLElement | null) ?? undefined;
  }

  hostUpdated(): void {
    const previous = this.#claimant;
    this.#claimant = [...this.#board.renderRoot.querySelectorAll<HTMLElement>(CLAIMANT)].at(-1);
    const isNew = this.#claimant && this.#claimant !== previous;
    if (isNew && !previous) this.#opener = this.#focused;
    if (!this.#focused) return;
    if (isNew) this.#claimant?.focus({ preventScroll: true });
    if (this.#board.matches(':focus-within')) return;
    this.#opener?.focus({ preventScroll: true });
    this.#opener = undefined;
    if (!this.#board.matches(':focus-within')) this.enter();
  }
}
