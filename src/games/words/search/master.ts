// The strongest level. It simulates the moves that look best, and searches an endgame further than the expert does.
import type { Work } from '../../../core/pausable-work.ts';
import { EMPTY_BOARD } from '../rules/grid.ts';
import { GRADES } from '../rules/lexicon/graph.ts';
import type { Question } from './arguments.ts';
import { topOptions } from './best-moves.ts';
import { BoardLines } from './board-lines.ts';
import { Expert } from './expert.ts';
import { type MoveOption, withoutLookalikes } from './move-options.ts';
import { PlayFinder } from './play-finder.ts';
import { ENDGAME_BUDGET } from './simulate.ts';
import { NEAR_THE_END } from './simulated-deals.ts';
import type { SimulationPlan } from './simulation.ts';

/** For one move, in the finder's steps. */
const BUDGET = 32_000_000;
const MOST_DEALS = 4000;
const CANDIDATES = 16;
/** Equity is a poor guide there. */
const CANDIDATES_NEAR_THE_END = 24;

/** A level's move, unless the simulation that it plans finds a better one. */
export interface TentativeMove {
  move: string;
  plan?: SimulationPlan;
}

export function* startMastersTurn({ view, lexicon }: Question, seed: string): Work<TentativeMove> {
  const expert = new Expert(view, lexicon, ENDGAME_BUDGET);
  if (expert.seesEveryTile) return { move: expert.spell((yield* expert.rank(1))[0] as MoveOption) };
  const finder = new PlayFinder(new BoardLines(view, lexicon, GRADES.rare));
  const most = view.inBag > NEAR_THE_END ? CANDIDATES : CANDIDATES_NEAR_THE_END;
  const options = yield* topOptions(finder, expert.rack, expert.evaluate, view.inBag, most);
  // An opening is the same across and down.
  const candidates = view.board === EMPTY_BOARD ? withoutLookalikes(options) : options;
  const moves = candidates.map((option) => expert.spell(option));
  const plan = {
    moves,
    iterations: MOST_DEALS,
    budget: BUDGET,
    seed: `${seed} ${view.turn}`,
    wantsBestOnly: true,
  };
  return { move: moves[0] as string, plan };
}
