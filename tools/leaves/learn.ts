// A leave is worth what it adds to the best move of the rack that it becomes part of, that move's own leave included.
// Each generation measures that with the last one's weights, so worth reaches one turn further ahead each time.
import { finish } from '../../src/core/pausable-work.ts';
import { roll, streamKey } from '../../src/core/random.ts';
import { apply } from '../../src/games/words/rules/apply.ts';
import { LAYOUTS } from '../../src/games/words/rules/layouts.ts';
import { GRADES, type Lexicon } from '../../src/games/words/rules/lexicon/graph.ts';
import { start } from '../../src/games/words/rules/start.ts';
import type { State } from '../../src/games/words/rules/state.ts';
import { shuffleIntoBag } from '../../src/games/words/rules/tiles.ts';
import { BoardLines } from '../../src/games/words/search/board-lines.ts';
import { featuresOf, WEIGHTS_PER_POINT } from '../../src/games/words/search/leaves.ts';
import {
  bestExchange,
  bestIncluding,
  bestPlays,
  leaveEvaluator,
  type MoveOption,
  spellOption,
} from '../../src/games/words/search/move-options.ts';
import { PlayFinder } from '../../src/games/words/search/play-finder.ts';
import { Rack } from '../../src/games/words/search/rack.ts';

function eliminate(row: Float64Array, pivot: Float64Array, column: number): void {
  const factor = (row[column] as number) / (pivot[column] as number);
  for (let at = column; at < row.length; at++) row[at] = (row[at] as number) - factor * (pivot[at] as number);
}

/** Finds weights whose sums come closest to some targets. */
class LeastSquares {
  readonly #together: Float64Array[];
  readonly #totals: Float64Array;

  constructor(size: number) {
    this.#together = Array.from({ length: size }, () => new Float64Array(size));
    this.#totals = new Float64Array(size);
  }

  /** `features` are the indexes of the weights that should add up to `target`. */
  add(features: readonly number[], target: number): void {
    for (const one of features) {
      const row = this.#together[one] as Float64Array;
      for (const other of features) row[other] = (row[other] as number) + 1;
      this.#totals[one] = (this.#totals[one] as number) + target;
    }
  }

  /** By Gauss–Jordan elimination. Each weight is pulled towards 0 as if by `regularisation` samples, which tames the rare ones. */
  solve(regularisation: number): number[] {
    const size = this.#totals.length;
    const rows = this.#together.map((row, index) =>
      Float64Array.of(
        ...row.with(index, (row[index] as number) + regularisation),
        this.#totals[index] as number,
      ),
    );
    for (const [index, pivot] of rows.entries()) {
      for (const row of rows) if (row !== pivot) eliminate(row, pivot, index);
    }
    return rows.map((row, index) => (row[size] as number) / (row[index] as number));
  }
}

const RACKS_PER_BOARD = 12;
const LEAVES_PER_RACK = 24;
const REGULARISATION = 300;
/** Closer to the end, the expert plays its options out instead. */
const LEAST_IN_BAG = 8;
/** Half of the games are on the default layout. */
const TRAINING_LAYOUTS = Object.keys(LAYOUTS).flatMap((name) => ['meadow', name]);

function bestOption(finder: PlayFinder, rack: Rack, { bag }: State, weights: number[]): MoveOption {
  const evaluate = leaveEvaluator(rack, weights);
  const exchange = bestExchange(rack, bag.length, evaluate) as MoveOption;
  return bestIncluding(
    [...finish(bestPlays(finder, rack, rack.whole, evaluate, 1)), exchange],
    1,
    [],
  )[0] as MoveOption;
}

/** The racks are random, so that any part of one is a leave followed by a fair draw. */
function sampleBoard(fit: LeastSquares, finder: PlayFinder, state: State, weights: number[]): void {
  const pool = state.bag + state.racks.join('');
  const samples = Array.from({ length: RACKS_PER_BOARD }, (_, index) => {
    const rack = new Rack(
      shuffleIntoBag('', pool, state.seed, `rack ${state.turn} ${index}`).slice(0, state.rackSize),
      finder.lines.codes,
    );
    return { rack, worth: bestOption(finder, rack, state, weights).worth };
  });
  const total = samples.reduce((sum, { worth }) => sum + worth, 0);
  const key = streamKey(state.seed, `leaves ${state.turn}`);
  let rolls = 0;
  for (const { rack, worth } of samples) {
    // Measuring against the other racks takes out how open this board is.
    const gain = worth - (total - worth) / (RACKS_PER_BOARD - 1);
    for (let count = 0; count < LEAVES_PER_RACK; count++) {
      fit.add(featuresOf(rack, roll(key, rolls++, rack.whole + 1)), gain);
    }
  }
}

/** Plays `games` with some weights and the list's tiles, and returns better ones. */
export function improve(lexicon: Lexicon, weights: number[], seed: string, games: number): number[] {
  const fit = new LeastSquares(weights.length);
  for (let game = 0; game < games; game++) {
    const layout = TRAINING_LAYOUTS[game % TRAINING_LAYOUTS.length];
    let state = start({ seed: `${seed} ${game}`, layout, tiles: lexicon.tiles });
    while (!state.over && state.bag.length >= LEAST_IN_BAG) {
      const finder = new PlayFinder(new BoardLines(state, lexicon, GRADES.rare));
      sampleBoard(fit, finder, state, weights);
      const rack = new Rack(state.racks[state.toPlay] as string, finder.lines.codes);
      const outcome = apply(state, spellOption(bestOption(finder, rack, state, weights), finder.lines, rack));
      if (!outcome.ok) throw new Error(outcome.reason);
      state = outcome.state;
    }
  }
  return fit.solve(REGULARISATION).map((weight) => Math.round(weight * WEIGHTS_PER_POINT) || 0);
}
