import type { ReactiveController, ReactiveElement } from 'lit';
import { CellGrid } from '../../../ui/cell-grid.ts';

/** Marks an element that takes focus when it appears. The last one wins, so a question's card is rendered last. */
const AUTOFOCUS = '[data-autofocus]';

/**
 * Holds the tab stops of the cells and the rack. It moves focus to a card that opens, and back when the card closes,
 * but only if focus was already in the board.
 */
export class BoardFocus implements ReactiveController {
  /** The cells' buttons, with their own tab stop and arrow keys. */
  readonly grid: CellGrid;
  rackTabStop = 0;
  #focusedBeforeUpdate?: HTMLElement;
  #autofocused?: HTMLElement;
  /** What had focus before the first card opened. */
  #opener?: HTMLElement;

  constructor(
    private readonly board: ReactiveElement,
    onChooseCell: (cell: number) => void,
  ) {
    this.grid = new CellGrid(board, { activate: onChooseCell });
    board.addController(this);
  }

  /** Focuses the card that is open, or else the cell that had focus last. */
  enter(): void {
    if (this.#autofocused) this.#autofocused.focus();
    else if (this.board.shadowRoot) this.grid.focus(this.board.shadowRoot);
  }

  moveToCell(cell: number): void {
    this.grid.focus(this.board.renderRoot, cell);
  }

  moveToSlot(slot: number): void {
    this.board.renderRoot.querySelector<HTMLElement>(`[data-slot="${slot}"]`)?.focus();
  }

  hostUpdate(): void {
    this.#focusedBeforeUpdate = (this.board.shadowRoot?.activeElement as HTMLElement | null) ?? undefined;
  }

  hostUpdated(): void {
    const previous = this.#autofocused;
    this.#autofocused = [...this.board.renderRoot.querySelectorAll<HTMLElement>(AUTOFOCUS)].at(-1);
    const isNew = this.#autofocused && this.#autofocused !== previous;
    if (isNew && !previous) this.#opener = this.#focusedBeforeUpdate;
    if (!this.#focusedBeforeUpdate) return;
    if (isNew) this.#autofocused?.focus({ preventScroll: true });
    if (this.board.matches(':focus-within')) return;
    // The update removed the focused element.
    this.#opener?.focus({ preventScroll: true });
    this.#opener = undefined;
    if (!this.board.matches(':focus-within')) this.enter();
  }
}
