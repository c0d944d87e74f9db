// A rack's order and the tiles laid from it are no part of a game's record, yet a reload must show them.

import type { View } from '../rules/state.ts';
import { tileSetOf } from '../rules/tile-sets/index.ts';
import { recallArrangement } from '../view/hand.ts';

/** Holds one arrangement for each seat. */
export interface RackStore {
  read(): string[];
  write(arrangements: string[]): void;
}

interface RackBoard {
  readonly view: View | undefined;
  get arrangement(): string;
  set arrangement(text: string | undefined);
}

/** Call when the arrangement has changed. */
export function saveRack({ arrangement, view }: RackBoard, store: RackStore): void {
  if (!arrangement || view?.seat === undefined) return;
  const saved = store.read();
  store.write(view.players.map((_, seat) => (seat === view.seat ? arrangement : (saved[seat] ?? ''))));
}

/** Call when the game has changed. Between two people's turns, the board holds the next one's until they ask for their tiles. */
export function syncRack(board: RackBoard, store: RackStore, isOtherGame: boolean): void {
  const { view } = board;
  if (!view) return;
  const isHandOver = !isOtherGame && !view.over && view.seat === undefined;
  // A rack that is hidden takes its laid tiles back.
  if (isHandOver) store.write(store.read().map((text) => recallArrangement(text, tileSetOf(view))));
  if (isHandOver || isOtherGame) board.arrangement = store.read()[view.seat ?? view.toPlay];
  else saveRack(board, store);
}
