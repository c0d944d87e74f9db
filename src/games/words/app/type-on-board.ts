import type { WordsBoard } from '../index.ts';

/** With nothing focused, as on a first load, a letter or an accent's dead key is meant for the board. */
export function typeOnBoard(board: WordsBoard, event: KeyboardEvent): void {
  const { key, altKey, ctrlKey, metaKey } = event;
  // AltGr and a Mac's Option come as Alt, and type letters such as ą.
  const isShortcut = metaKey || (altKey ? /^[a-z]$/i.test(key) : ctrlKey);
  if (isShortcut || !/^(\p{L}|Dead)$/u.test(key) || event.target !== document.body || !board.isConnected)
    return;
  board.focus();
  const isUsed =
    board.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent('keydown', event)) === false;
  if (isUsed) event.preventDefault();
}
