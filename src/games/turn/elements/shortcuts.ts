import type { TurnBoard } from './base-board.ts';

/** Z undoes, Shift+Z redoes, H gives a hint and P pauses. */
export function runShortcut(board: TurnBoard, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isPlain = !event.ctrlKey && !event.metaKey;
  // The page may put a field on the ending's card.
  const isTyping = (event.composedPath()[0] as Element).matches(':read-write, select');
  if (board.readonly || event.altKey || event.repeat || isTyping) return;
  if (key === 'z') void (event.shiftKey ? board.redo() : board.undo());
  else if (key === 'h' && isPlain && !board.paused) void board.hint();
  else if (key === 'p' && isPlain && board.timeLeft) void (board.paused ? board.resume() : board.pause());
  else return;
  event.preventDefault();
}
