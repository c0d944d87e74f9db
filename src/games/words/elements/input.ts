// Input that is the same for every device. A pointer, a key and a screen reader all choose a cell or a slot by a click.
import { wakeAudio } from '../../../ui/audio-context.ts';
import { ACROSS } from '../rules/grid.ts';
import { type Cursor, parseCellName } from '../view/cells.ts';
import { describeDirection } from '../view/descriptions.ts';
import type { BoardContext } from './context.ts';
import { refuse } from './feedback.ts';

export const DOUBLE_TAP_MS = 300;

export function cellOf(target: EventTarget | null): number | undefined {
  return parseCellName((target as HTMLElement | null)?.dataset?.cell);
}

export function slotOf(target: EventTarget | null): number | undefined {
  const slot = (target as HTMLElement | null)?.dataset?.slot;
  return slot ? Number(slot) : undefined;
}

/** Where typing goes: to the draft's cursor, or else across from the cell that has focus or had it last. */
export function cursorOf({ draft, focus }: BoardContext, target: EventTarget | null): Cursor {
  return draft.cursor ?? { cell: cellOf(target) ?? focus.grid.tabStop, direction: ACROSS };
}

/** False for an event from something that the page has put in a slot. */
export function isOwnEvent({ board }: BoardContext, { target }: Event): boolean {
  return (target as Node).getRootNode() === board.shadowRoot;
}

/** Whether a press or a key is for the game. If it is, this wakes the audio, which browsers allow only in a gesture. */
export function acceptGesture(context: BoardContext, event: Event): boolean {
  const { board, source, renderer } = context;
  if (!source.acceptsInput || !isOwnEvent(context, event)) return false;
  if (!board.muted) wakeAudio();
  renderer.surface.claimWebgl();
  return true;
}

export function canLayTiles({ source, draft }: BoardContext): boolean {
  return source.acceptsInput && draft.hand.length > 0 && !draft.view?.over;
}

export function chooseSlot({ source, draft, input }: BoardContext, slot: number): void {
  if (source.acceptsInput) draft.chooseSlot(slot, input.device !== 'key');
}

export function chooseCell(context: BoardContext, cell: number): void {
  if (zoomOnDoubleTap(context, cell)) return;
  const { draft, focus, input, say, announce } = context;
  const { hand, cursor } = draft;
  if (canLayTiles(context)) {
    const refusal = draft.chooseCell(cell, input.device === 'key');
    if (refusal) refuse(context, refusal);
    // Safari gives a clicked button no focus, and typing needs it.
    if (input.device === 'mouse') focus.moveToCell(cell);
    if (draft.cursor && draft.cursor !== cursor) announce(describeDirection(say, draft.cursor.direction));
  }
  input.firstTap = hand === draft.hand ? { cell, time: performance.now(), cursor } : undefined;
}

/** Returns whether this tap was the second of two. It also undoes what the first did to the cursor. */
function zoomOnDoubleTap({ draft, renderer, input }: BoardContext, cell: number): boolean {
  const first = input.firstTap;
  if (input.device !== 'touch' || !renderer.canZoom) return false;
  if (first?.cell !== cell || performance.now() - first.time > DOUBLE_TAP_MS) return false;
  input.firstTap = undefined;
  draft.setCursor(first.cursor);
  renderer.toggleZoom(cell);
  return true;
}
