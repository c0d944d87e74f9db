import type { CellGrid } from '../../ui/cell-grid.ts';
import type { State, View } from '../rules/state.ts';
import type { Say } from '../view/english.ts';
import type { Verdict } from '../view/verdict.ts';
import type { Actions } from './actions.ts';
import type { WordsBoard } from './board.ts';
import type { Desk } from './desk.ts';
import type { PlayerInput } from './player-input.ts';
import type { Seating } from './seating.ts';
import type { Stage } from './stage.ts';

/** The parts of a board that its templates use. */
export interface LastingParts {
  board: WordsBoard;
  say: Say;
  desk: Desk;
  seating: Seating;
  stage: Stage;
  grid: CellGrid;
  input: PlayerInput;
  actions: Actions;
}

/** All that one render is drawn from. */
export interface Parts extends LastingParts {
  state: State;
  view: View;
  verdict?: Verdict;
  isThinking: boolean;
  hasHud: boolean;
  /** Whether a move has just led to this state. */
  isFresh: boolean;
}
