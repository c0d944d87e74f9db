import type { Values } from '../../../core/coded-message.ts';
import type { Turn } from '../rules/state.ts';

export interface WordsChangeDetail {
  /** `restore` brings back the game that a `restart` replaced, `hint` is a game's becoming assisted, and `pause` saves a clock that has stopped. */
  cause: 'load' | 'restart' | 'restore' | 'move' | 'undo' | 'redo' | 'hint' | 'pause';
  /** The move that was played or taken back. Of several that `remote` brings at once, it is the last. */
  move?: string;
  /** The lines that it put on the score sheet. Like the move and the record, they hide only what `remote` does. */
  events: Turn[];
  scores: readonly number[];
  record: string;
}

export interface WordsEndDetail {
  scores: readonly number[];
  /** The seats that won. Several are a draw. */
  winners: number[];
  assisted: boolean;
  record: string;
}

export interface WordsSubmitDetail {
  /** In its standard spelling. */
  move: string;
  /** The number of moves made before it. */
  turn: number;
}

export interface WordsArrangeDetail {
  arrangement: string;
}

export interface WordsRequestDetail {
  /** The board's method that is about to be called. */
  command: 'undo' | 'redo' | 'hint' | 'restart';
  /** A button under More, the button of the ending's card, or a shortcut key. */
  source: 'button' | 'card' | 'key';
}

export interface WordsErrorDetail {
  /** In English, whatever language the board shows it in. */
  message: string;
  /** Names the cause, if it is one that a player can meet. `values` then has what the message mentions. */
  code?: string;
  values?: Values;
}

export interface WordsEventMap {
  'words-change': CustomEvent<WordsChangeDetail>;
  'words-end': CustomEvent<WordsEndDetail>;
  'words-submit': CustomEvent<WordsSubmitDetail>;
  'words-arrange': CustomEvent<WordsArrangeDetail>;
  'words-request': CustomEvent<WordsRequestDetail>;
  'words-error': CustomEvent<WordsErrorDetail>;
}

declare global {
  interface GlobalEventHandlersEventMap extends WordsEventMap {}
}
