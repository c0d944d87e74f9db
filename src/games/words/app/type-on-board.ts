import type { WordsBoard } from '../index.ts';

/** With nothing focused, as on a first load, a letter is meant for the board. */
export function typeOnBoard(board: WordsBoard, event: KeyboardEvent): void {
  const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (!isLetter || event.target !== document.body || !board.isConnected) return;
  board.focus();
  board.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent('keydown', event));
}
