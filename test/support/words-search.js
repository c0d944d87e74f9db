// What the tests and benchmarks of Words' search run. They bundle it, since a search is slow in Vite's module runner.
import { finish } from '../../src/core/pausable-work.ts';
import searchWorker from '../../src/games/words/engine/search-worker.ts';
import { apply } from '../../src/games/words/rules/apply.ts';
import { GRADES } from '../../src/games/words/rules/lexicon/graph.ts';
import { start } from '../../src/games/words/rules/start.ts';
import { viewFor } from '../../src/games/words/rules/view.ts';
import { BoardLines } from '../../src/games/words/search/board-lines.ts';
import { chooseMove, findPlays } from '../../src/games/words/search/index.ts';
import {
  bestExchange,
  bestPlays,
  byWorth,
  evaluatorFor,
  leaveEvaluator,
  spellOption,
} from '../../src/games/words/search/move-options.ts';
import { PlayFinder } from '../../src/games/words/search/play-finder.ts';
import { Rack } from '../../src/games/words/search/rack.ts';

export { standardLexicon } from '../../src/games/words/lexicon.ts';
export { parseCgp } from '../../src/games/words/rules/cgp.ts';
export { winners } from '../../src/games/words/rules/ending.ts';
export { LAYOUTS } from '../../src/games/words/rules/layouts.ts';
export { buildLexicon } from '../../src/games/words/rules/lexicon/build.ts';
export { gradeOf } from '../../src/games/words/rules/lexicon/graph.ts';
export { examinePlay } from '../../src/games/words/rules/play.ts';
export { tileSetOf } from '../../src/games/words/rules/tile-sets/index.ts';
export { bestMoves, simulate } from '../../src/games/words/search/index.ts';
export { deriveWeights, weightsFor } from '../../src/games/words/search/leave-weights.ts';
export { featuresOf, leavesOf, zeroWeights } from '../../src/games/words/search/leaves.ts';
export { codesOf } from '../../src/games/words/search/tile-codes.ts';
export { winChance } from '../../src/games/words/search/win-chance.ts';
export { improve } from '../../tools/leaves/learn.ts';
export { publishedWords } from '../../tools/lexicon/sources.ts';
export { apply, chooseMove, evaluatorFor, findPlays, finish, GRADES, Rack, start, viewFor };
export const searchJobs = searchWorker.jobs;

/** Always takes the top score, and passes only when it has no play. */
export function topScorer(view, lexicon) {
  const better = (best, play) => (play.score > best.score ? play : best);
  return findPlays(view, lexicon).reduce(better, { move: '-', score: -1 }).move;
}

/** Takes the best score plus leave by some weights, from the whole list. */
export const withWeights = (weights) => (view, lexicon) => {
  const finder = new PlayFinder(new BoardLines(view, lexicon, GRADES.rare));
  const rack = new Rack(view.rack, finder.lines.codes);
  const evaluate = view.inBag > 0 ? leaveEvaluator(rack, weights) : evaluatorFor(view, rack);
  const plays = finish(bestPlays(finder, rack, rack.whole, evaluate, 1));
  const [best] = plays.concat(bestExchange(rack, view.inBag, evaluate) ?? []).sort(byWorth);
  return best ? spellOption(best, finder.lines, rack) : '-';
};

export const computer = (level) => (view, lexicon, seed) => chooseMove(view, lexicon, level, seed);

/** Gives every state of a game, to its end or until `isDone`. An illegal move throws. */
export function playGame(setup, players, lexicon, isDone = () => false) {
  const states = [start({ tiles: lexicon.tiles, ...setup, players: players.map(() => '') })];
  for (let state = states[0]; !state.over && !isDone(state); state = states.at(-1)) {
    const move = players[state.toPlay](viewFor(state, state.toPlay), lexicon, state.seed);
    const outcome = apply(state, move, lexicon);
    if (!outcome.ok) throw new Error(`${move} in game ${state.seed}: ${outcome.reason}`);
    states.push(outcome.state);
  }
  return states;
}
