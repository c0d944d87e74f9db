// Sets up the simulation of some moves, and runs one without workers.
import { quote } from '../../../core/error-messages.ts';
import { finish, type Work } from '../../../core/pausable-work.ts';
import { checkMayMoveOn } from '../rules/challenge.ts';
import type { Lexicon } from '../rules/lexicon/graph.ts';
import type { View } from '../rules/state.ts';
import { checkCount, checkView, type Question } from './arguments.ts';
import { bestMoves } from './best-moves.ts';
import { Expert } from './expert.ts';
import { distinct, inTenths } from './move-options.ts';
import { optionOf } from './read-move.ts';
import { leadOf } from './rollout.ts';
import { playDeals, shareOfWin } from './simulated-deals.ts';
import {
  byChance,
  checkSimulated,
  type SimulatedMove,
  Simulation,
  type SimulationPlan,
} from './simulation.ts';

export interface SimulationOptions {
  /** Plays, exchanges and passes, as texts or as `bestMoves` gives them. Without it, the ten best by equity. */
  moves?: readonly (string | { readonly move: string })[];
  /** The most deals for any one move. Without it, a few seconds' work decides. */
  iterations?: number;
  seed?: string;
}

/** A simulation's plan, or else its results, if the position leaves nothing to chance. */
type SimulationStart = { plan: SimulationPlan } | { results: SimulatedMove[] };

const USUAL_MOVES = 10;
const MOST_MOVES = 200;
const USUAL_ITERATIONS = 2000;
const MOST_ITERATIONS = 100_000;
/** In the finder's steps. */
const USUAL_BUDGET = 60_000_000;
export const ENDGAME_BUDGET = 16_000_000;

function* searchToTheEnd(expert: Expert, moves: readonly string[]): Work<SimulatedMove[]> {
  const { view, rack, evaluate } = expert;
  const options = moves.map((move) => optionOf(view, rack, evaluate, move));
  const lead = leadOf(view, view.scores);
  const results = (yield* expert.rank(1, options)).map((option) => ({
    move: expert.spell(option),
    winChance: shareOfWin(lead + option.worth),
    equity: inTenths(option.worth),
    iterations: 1,
  }));
  return results.filter(({ move }) => moves.includes(move)).sort(byChance);
}

export function* startSimulation(question: Question & SimulationOptions): Work<SimulationStart> {
  const { view, lexicon, moves: given, iterations, seed = '' } = question;
  checkView(view, lexicon);
  checkMayMoveOn(view);
  if (iterations !== undefined) checkCount('iterations', iterations, MOST_ITERATIONS);
  if (!Array.isArray(given) || given.length === 0 || given.length > MOST_MOVES)
    throw new TypeError(`moves must be an array of 1 to ${MOST_MOVES} moves, not ${quote(given)}.`);
  const expert = new Expert(view, lexicon, ENDGAME_BUDGET);
  const options = given.map((each) => optionOf(view, expert.rack, expert.evaluate, each?.move ?? each));
  const moves = distinct(options).map((option) => expert.spell(option));
  if (expert.seesEveryTile) return { results: yield* searchToTheEnd(expert, moves) };
  const limits = iterations
    ? { iterations, budget: Infinity }
    : { iterations: USUAL_ITERATIONS, budget: USUAL_BUDGET };
  return { plan: { moves, seed: String(seed), ...limits } };
}

/** It gives no results if the list has too many plays. */
export function* runSimulation(question: Question, plan: SimulationPlan): Work<SimulatedMove[]> {
  const simulation = new Simulation(plan);
  for (let round = simulation.nextRound(); round; round = simulation.nextRound()) {
    const deals = yield* playDeals({ ...question, ...round });
    if (!deals) break;
    simulation.add(deals);
  }
  return simulation.results();
}

/** Plays each move some turns on against racks drawn from the unseen tiles. The same arguments give the same answer. */
export function simulate(view: View, lexicon: Lexicon, options: SimulationOptions = {}): SimulatedMove[] {
  const { moves = bestMoves(view, lexicon, USUAL_MOVES) } = options;
  const start = finish(startSimulation({ ...options, moves, view, lexicon }));
  if ('results' in start) return start.results;
  return checkSimulated(finish(runSimulation({ view, lexicon }, start.plan)));
}
