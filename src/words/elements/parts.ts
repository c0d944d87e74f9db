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

/** What the board's templates are drawn from. */
export interface Parts {
  board: WordsBoard;
  state: State;
  view: View;
  say: Say;
  desk: Desk;
  /** Set while tiles are laid. */
  verdict?: Verdict;
  seating: Seating;
  stage: Stage;
  grid: CellGrid;
  input: PlayerInput;
  actions: Actions;
  isThinking: boolean;
  /** Whether a move has just led to this state. */
  isFresh: boolean;
}
