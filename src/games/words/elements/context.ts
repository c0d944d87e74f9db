import type { CellGrid } from '../../../ui/cell-grid.ts';
import type { View } from '../rules/state.ts';
import type { Verdict } from '../view/check-move.ts';
import type { Say } from '../view/english.ts';
import type { Actions } from './actions.ts';
import type { WordsBoard } from './board.ts';
import type { Source } from './game-source.ts';
import type { PlayerInput } from './input.ts';
import type { Desk } from './move-draft.ts';
import type { Stage } from './renderer.ts';

/** The parts of a board that its templates use. */
export interface LastingParts {
  board: WordsBoard;
  say: Say;
  desk: Desk;
  stage: Stage;
  grid: CellGrid;
  input: PlayerInput;
  actions: Actions;
}

/** All that one render is drawn from. */
export interface Parts extends LastingParts {
  source: Source;
  view: View;
  verdict?: Verdict;
  hasHud: boolean;
  /** Whether a move has just led to this view. */
  isFresh: boolean;
}

/** Whether the tiles are to be shown as out of reach. A game of the board's own is not while it is only loading. */
export const isShut = ({ source }: Parts): boolean => (source.isRemote ? !source.isOpen : source.isWatching);
