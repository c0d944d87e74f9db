import type { Values } from '../../../core/coded-message.ts';
import type { TurnEvent } from '../rules/state.ts';
import type { Tally } from '../view/tally.ts';

export interface TurnChangeDetail {
  /**
   * `restore` brings back the game that a `restart` replaced. `hint` means that a hint marked the game as
   * assisted, and `pause` that a Blitz's remaining time was written to the record.
   */
  cause: 'load' | 'restart' | 'restore' | 'move' | 'undo' | 'redo' | 'hint' | 'pause';
  /** The move that was played or taken back. */
  move?: string;
  /** What that move did, as the rules' `apply` reports it. */
  events: TurnEvent[];
  position: string;
  score: number;
  record: string;
}

export interface TurnEndDetail {
  score: number;
  turns: number;
  assisted: boolean;
  record: string;
}

export interface TurnErrorDetail {
  /** In English, whatever language the board shows it in. */
  message: string;
  /** Names the cause, if it is one that a player can meet. `values` then has what the message mentions. */
  code?: string;
  values?: Values;
}

export interface TurnRequestDetail {
  /** The board's method that is about to be called. */
  command: 'undo' | 'redo' | 'hint' | 'restart' | 'pause' | 'resume';
  /** A button of the HUD or the bar, the button of a card, or a shortcut key. */
  source: 'button' | 'card' | 'key';
}

export interface TurnEventMap {
  'turn-change': CustomEvent<TurnChangeDetail>;
  'turn-end': CustomEvent<TurnEndDetail>;
  'turn-error': CustomEvent<TurnErrorDetail>;
  'turn-request': CustomEvent<TurnRequestDetail>;
  'turn-tally': CustomEvent<Tally>;
}

declare global {
  interface GlobalEventHandlersEventMap extends TurnEventMap {}
}
