import type { Turn, View } from '../rules/state.ts';
import type { WordsChangeDetail } from './events.ts';

/** What has just happened to a game. */
export interface News extends Pick<WordsChangeDetail, 'cause' | 'move' | 'events'> {
  /** The moves that led here from the view on show. It is unset if the way here was not forwards. */
  turns?: readonly Turn[];
  isNewGame?: boolean;
  /** Play goes on undisturbed. */
  isKept?: boolean;
}

/** Where a board gets its view, and where its moves go: its own game, or one that is held elsewhere. */
export interface Source {
  readonly isRemote: boolean;
  /** The same object until something in it changes. */
  readonly view: View | undefined;
  /** Whether the game is only on show, with no buttons or cards. */
  readonly isWatching: boolean;
  /** Whether the player's input counts. */
  readonly isOpen: boolean;
  readonly isThinking: boolean;
  readonly isSending: boolean;
  /** Whether the device is to be passed to the side to move. */
  readonly awaitsHandOver: boolean;
  /** Makes a script's move. */
  play(move: string): Promise<boolean>;
  /** Makes the player's move, only in the position that they saw, so that a double tap makes one. */
  playNow(move: string): Promise<boolean>;
  /** Acts after whatever has been asked for so far. */
  inTurn(act: () => void): void;
}
