import type { CellGrid } from '../../../ui/cell-grid.ts';
import { ACROSS } from '../rules/grid.ts';
import type { View } from '../rules/state.ts';
import type { Cursor } from '../view/cells.ts';
import type { Message, Say } from '../view/english.ts';
import { isLaid } from '../view/hand.ts';
import type { Actions } from './actions.ts';
import type { WordsBoard } from './board.ts';
import { cellOf, slotOf } from './controls-at.ts';
import type { Desk } from './move-draft.ts';
import { erase, typeExchange, typeLetter } from './typing.ts';

export interface KeyboardParts {
  board: WordsBoard;
  desk: Desk;
  actions: Actions;
  grid: CellGrid;
  say: Say;
  speak(text: string): void;
  refuse(reason: Message): void;
}

const SLOT_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** The tile that a key stands for. An accent is dropped, as the word list drops it. */
function tileFor({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  const letter = key.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
  return /^[A-Z?]$/.test(letter) && !ctrlKey && !metaKey && !altKey ? letter : undefined;
}

function pressOnCard({ desk, actions }: KeyboardParts, event: KeyboardEvent): boolean {
  const tile = tileFor(event);
  if (event.key === 'Escape' && actions.card) actions.open();
  else if (event.key === 'Escape' || event.key === 'Backspace') desk.name();
  else if (desk.unnamed && tile && tile !== '?') desk.name(tile);
  else return false;
  return true;
}

function pressOnRack({ board, desk }: KeyboardParts, event: KeyboardEvent, slot: number): boolean {
  const step = SLOT_STEPS[event.key];
  const held = desk.hand[slot];
  if (step === undefined || !held || event.altKey || event.metaKey) return false;
  const target = Math.min(desk.hand.length - 1, Math.max(0, slot + step));
  if (event.shiftKey && !desk.exchanging) desk.drop(held.id, { slot: target });
  board.renderRoot.querySelector<HTMLElement>(`[data-slot="${target}"]`)?.focus();
  return true;
}

function write(parts: KeyboardParts, view: View, event: KeyboardEvent): boolean {
  const { board, desk, grid, refuse } = parts;
  const tile = tileFor(event);
  if (!tile && (desk.exchanging || !['Backspace', 'Delete'].includes(event.key))) return false;
  const cursor: Cursor = desk.cursor ?? { cell: cellOf(event.target) ?? grid.tabStop, direction: ACROSS };
  if (!tile) erase(desk, cursor);
  const refusal =
    tile &&
    (desk.exchanging ? typeExchange(desk, tile) : typeLetter(desk, view, cursor, tile, event.shiftKey));
  if (refusal) refuse(refusal);
  if (desk.cursor) grid.focus(board.renderRoot, desk.cursor.cell);
  return true;
}

/** Returns whether the key did anything. */
export function pressKey(parts: KeyboardParts, view: View, event: KeyboardEvent): boolean {
  const { board, desk, actions } = parts;
  const { key, target } = event;
  if (actions.card || desk.unnamed) return pressOnCard(parts, event);
  if (key.toLowerCase() === 'z' && (event.ctrlKey || event.metaKey)) {
    void (event.shiftKey ? board.redo() : board.undo());
    return true;
  }
  const slot = slotOf(target);
  if (slot !== undefined && pressOnRack(parts, event, slot)) return true;
  const hasLaid = desk.hand.some(isLaid);
  // Enter still chooses where a tile awaits its space, and the first tile of an exchange.
  const submits = desk.exchanging
    ? slot !== undefined && desk.raised.length > 0
    : cellOf(target) !== undefined && desk.selected === undefined;
  if (key === 'Enter' && submits) actions.submit();
  else if (key === 'Escape' && view.over && !actions.hidesEnding) actions.showEnding(false);
  // With nothing to put back, Escape is the page's.
  else if (key === 'Escape' && (hasLaid || desk.raised.length > 0 || desk.exchanging)) desk.recall();
  else return !view.over && desk.hand.length > 0 && write(parts, view, event);
  return true;
}
