import { wakeAudio } from '../../../ui/sound.ts';
import { ACROSS } from '../rules/grid.ts';
import type { View } from '../rules/state.ts';
import type { Cursor } from '../view/cells.ts';
import { describeDirection } from '../view/descriptions.ts';
import { cellOf } from './controls-at.ts';
import { DOUBLE_TAP_MS, DoubleTap } from './double-tap.ts';
import { giveFeedback } from './feedback.ts';
import { type KeyboardParts, pressKey } from './keyboard.ts';
import { readOut } from './narration.ts';
import { Pinch } from './pinch.ts';
import { Dragger } from './pointer.ts';
import type { Stage } from './renderer.ts';

export interface InputParts extends KeyboardParts {
  stage: Stage;
  /** Whether the player's input counts. */
  isOpen(): boolean;
}

/** Turns what happens on the table into changes to the desk. */
export class PlayerInput {
  /** `key`, or a pointer's type. */
  device = 'key';
  /** The rack's one tab stop. */
  slot = 0;
  readonly dragger: Dragger;
  readonly #pinch: Pinch;
  readonly #doubleTap = new DoubleTap();
  readonly #parts: InputParts;
  /** A tap that only moved the cursor, and may be the first of two. */
  #idleTap?: { cell: number; at: number; cursor?: Cursor };

  constructor(parts: InputParts) {
    this.#parts = parts;
    this.dragger = new Dragger(parts.desk, parts.stage, () => giveFeedback({ type: 'lift' }, parts.board));
    this.#pinch = new Pinch(parts.stage);
  }

  onPress(event: PointerEvent): void {
    this.device = event.pointerType;
    if (!event.isPrimary && cellOf(event.target) !== undefined) this.dragger.yieldToPinch();
    if (this.#admit(event)) this.dragger.press(event);
  }

  onTouch(event: TouchEvent): void {
    // Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it.
    if (!this.dragger.isDragging) this.#pinch.follow(event);
    else if (event.type === 'touchmove' && event.cancelable) event.preventDefault();
  }

  /** Stops a click that only ends a drag, or repeats a tap. */
  onClick(event: MouseEvent): void {
    const isEcho = this.#doubleTap.isEcho(event, this.#parts.desk.hand);
    if (this.dragger.swallows(event) || (isEcho && this.#isOwn(event))) event.stopPropagation();
  }

  onKey(event: KeyboardEvent): void {
    this.device = 'key';
    const { desk, say, speak } = this.#parts;
    const { view } = desk;
    // The lists' dialog has keys of its own.
    if (!view || (event.composedPath()[0] as Element).closest('dialog#lists')) return;
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const isInGame = this.#isOwn(event) || (event.target as Element).localName === 'words-hud';
    const news = isPlain && isInGame && readOut(say, view, desk, event.key);
    if (news) speak(news);
    if (news || (this.#admit(event) && this.#press(view, event))) event.preventDefault();
  }

  /** The cursor follows the keyboard round the board. */
  onFocus(event: FocusEvent): void {
    const { desk, stage, isOpen } = this.#parts;
    const cell = cellOf(event.target);
    // The Tab that brought focus may have been pressed outside, and a script's focus may follow a touch.
    if (cell === undefined || !(event.target as Element).matches(':focus-visible')) return;
    if (desk.cursor?.cell === cell) return;
    if (stage.isZoomed) stage.look(cell);
    if (isOpen() && desk.hand.length > 0 && !desk.view?.over)
      desk.aim({ cell, direction: desk.cursor?.direction ?? ACROSS });
  }

  chooseSlot(slot: number): void {
    if (this.#parts.isOpen()) this.#parts.desk.chooseSlot(slot, this.device !== 'key');
  }

  chooseCell(cell: number): void {
    const { board, desk, grid, say, speak, isOpen } = this.#parts;
    if (this.#zoomsAt(cell)) return;
    const { hand, cursor } = desk;
    if (isOpen() && hand.length > 0 && !desk.view?.over) {
      desk.chooseCell(cell, this.device === 'key');
      // Safari gives a clicked button no focus, and typing needs it.
      if (this.device === 'mouse') grid.focus(board.renderRoot, cell);
      if (desk.cursor && desk.cursor !== cursor) speak(describeDirection(say, desk.cursor.direction));
    }
    this.#idleTap = hand === desk.hand ? { cell, at: performance.now(), cursor } : undefined;
  }

  /** A double tap zooms, and undoes what its first tap did to the cursor. */
  #zoomsAt(cell: number): boolean {
    const { desk, stage } = this.#parts;
    const first = this.#idleTap;
    if (
      this.device !== 'touch' ||
      !stage.canZoom ||
      first?.cell !== cell ||
      performance.now() - first.at > DOUBLE_TAP_MS
    )
      return false;
    this.#idleTap = undefined;
    desk.aim(first.cursor);
    stage.look(stage.isZoomed ? undefined : cell);
    return true;
  }

  /** Returns whether the key did anything. */
  #press(view: View, event: KeyboardEvent): boolean {
    if (event.key === 'Escape' && this.dragger.isDragging) {
      this.dragger.cancel();
      return true;
    }
    // A held Enter would press whatever took focus next.
    return (event.key === 'Enter' && event.repeat) || pressKey(this.#parts, view, event);
  }

  /** What the page has slotted in is its own. */
  #isOwn({ target }: Event): boolean {
    return (target as Node).getRootNode() === this.#parts.board.shadowRoot;
  }

  /** Every gesture passes through here, which is when audio may be woken. */
  #admit(event: Event): boolean {
    const { board, stage, isOpen } = this.#parts;
    if (!isOpen() || !this.#isOwn(event)) return false;
    if (!board.muted) wakeAudio();
    stage.surface.claimWebgl();
    return true;
  }
}
