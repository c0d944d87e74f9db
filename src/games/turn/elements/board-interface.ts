import type { Setup, State } from '../rules/state.ts';
import type { Tally } from '../view/tally.ts';
import type { BoardAttributes, TurnStrings } from './attributes.ts';

/** The public members of a board that its own parts use. `BaseBoard` implements and documents them. */
export interface Board extends BoardAttributes {
  readonly state: State | undefined;
  readonly setup: Setup | undefined;
  readonly record: string;
  readonly position: string;
  readonly score: number;
  readonly tally: Tally | undefined;
  readonly assisted: boolean;
  readonly timeLeft: number | undefined;
  readonly paused: boolean;
  readonly findingHint: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly wording: TurnStrings;
  undo(): Promise<unknown>;
  redo(): Promise<unknown>;
  hint(): Promise<unknown>;
  restart(): Promise<unknown>;
  pause(): Promise<unknown>;
  resume(): Promise<unknown>;
}

/** A HUD fires this at its board when the score passes its `best`. It is not part of the public API. */
export const BEST_PASSED = 'turn-best-passed';
