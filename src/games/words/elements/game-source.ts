import type { Turn, View } from '../rules/state.ts';
import type { WordsChangeDetail } from './events.ts';

/** What has just happened to a game. */
export interface GameChange extends Pick<WordsChangeDetail, 'cause' | 'move' | 'events'> {
  /** The turns and rulings that led here from the view that was shown. It is unset after an undo, and for a new game. */
  turns?: readonly Turn[];
  /** The seat that made a local game's move. */
  mover?: number;
  isNewGame?: boolean;
  /** Only something such as a name or `assisted` has changed, so the player is not interrupted. */
  isSamePosition?: boolean;
}

/** Where a board gets its view, and where its moves go: a `LocalGame` or a `RemoteGame`. */
export interface GameSource {
  readonly isRemote: boolean;
  /** The same object until something in it changes. */
  readonly view: View | undefined;
  /** Whether the game is only being watched, and so has no buttons or cards. */
  readonly isWatching: boolean;
  readonly acceptsInput: boolean;
  /** Whether the cells and tiles are shown as disabled. They can refuse input briefly without that. */
  readonly looksDisabled: boolean;
  /** Whether the computer is choosing its move. */
  readonly isThinking: boolean;
  readonly isFindingHint: boolean;
  /** A remote game can be resigned out of turn, and while another move is `pending`. */
  readonly canResign: boolean;
  /** Whether a move is `pending`. */
  readonly isSending: boolean;
  /** Whether the racks are hidden while the device is passed to the side to move. */
  readonly awaitsHandOver: boolean;
  /** Ends a hand-over by showing the next person's tiles. */
  revealRack?(): void;
  /** Makes a move for the page's script. */
  play(move: string): Promise<boolean>;
  /** Makes a move for the player, but only in the position that they saw, so that a double tap makes one move. */
  playFromInput(move: string): Promise<boolean>;
  /** Runs `act` after the commands that are already queued. */
  enqueue(act: () => void): void;
}
