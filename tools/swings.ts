// `npm run generate -- swings` learns the table that a chance of winning is read from.
// It measures how far the lead still moves from each stage of a game, between players who take the best move without
// looking ahead. A simulation adds the worth of the tiles kept to a lead, so that is left out of a swing.
import { writeFileSync } from 'node:fs';
import { standardLexicon } from '../src/games/words/lexicon.ts';
import { apply } from '../src/games/words/rules/apply.ts';
import type { Lexicon } from '../src/games/words/rules/lexicon/graph.ts';
import { start } from '../src/games/words/rules/start.ts';
import { viewFor } from '../src/games/words/rules/view.ts';
import { bestMoves, type RankedMove } from '../src/games/words/search/best-moves.ts';
import { FIRST_BAG_STAGE, stageOf } from '../src/games/words/search/win-chance.ts';

const GAMES = 30_000;
const LAYOUTS = ['tournament', 'meadow'];
/** Closer to the end, one tile more or less in the bag matters, so stages are not pooled. */
const FIRST_POOLED_STAGE = FIRST_BAG_STAGE + 16;
const MOST_POOLED_EACH_WAY = 5;

const leadOf = (scores: readonly number[], seat: number): number =>
  (scores[seat] as number) - (scores[1 - seat] as number);

/** For each turn of one game, its stage and what its player went on to gain. */
function swingsOfGame(lexicon: Lexicon, seed: string, layout?: string): [stage: number, swing: number][] {
  const turns: { stage: number; seat: number; lead: number }[] = [];
  const leaves = [0, 0];
  let state = start({ seed, layout });
  while (!state.over) {
    const seat = state.toPlay;
    const view = viewFor(state, seat);
    const lead = leadOf(view.scores, seat) + (view.inBag > 0 ? leadOf(leaves, seat) : 0);
    turns.push({ stage: stageOf(view), seat, lead });
    const [{ move, score, equity }] = bestMoves(view, lexicon, 1) as [RankedMove];
    leaves[seat] = equity - score;
    const outcome = apply(state, move);
    if (!outcome.ok) throw new Error(outcome.reason);
    state = outcome.state;
  }
  return turns.map(({ stage, seat, lead }) => [stage, leadOf(state.scores, seat) - lead]);
}

/** A stage's swings, with those of its neighbours if it has fewer than `enough`. */
function pool(byStage: number[][], stage: number, enough: number): number[] {
  const swings = [...(byStage[stage] ?? [])];
  const reach = Math.min(MOST_POOLED_EACH_WAY, stage - FIRST_POOLED_STAGE + 1);
  for (let step = 1; step <= reach && swings.length < enough; step++)
    swings.push(...(byStage[stage - step] ?? []), ...(byStage[stage + step] ?? []));
  return swings;
}

const meanOf = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** By stage, the mean swing and its standard deviation, in points. */
function learnSwings(lexicon: Lexicon, games: number): [gain: number, deviation: number][] {
  const byStage: number[][] = [];
  for (let game = 0; game < games; game++) {
    for (const [stage, swing] of swingsOfGame(lexicon, `swings ${game}`, LAYOUTS[game % LAYOUTS.length])) {
      byStage[stage] ??= [];
      byStage[stage].push(swing);
    }
  }
  return Array.from(byStage, (_, stage) => {
    const swings = pool(byStage, stage, games);
    const gain = meanOf(swings);
    const deviation = Math.sqrt(meanOf(swings.map((swing) => (swing - gain) ** 2)));
    return [Math.round(10 * gain) / 10, Math.round(deviation)];
  });
}

writeFileSync(
  'src/games/words/search/learned-weights/swings.ts',
  `// Written by \`npm run generate -- swings\`. By stage of a game, as in win-chance.ts: the points that the player to move
// goes on to gain on the other, as a mean and a standard deviation.
export const SWINGS: readonly (readonly [gain: number, deviation: number])[] =
  ${JSON.stringify(learnSwings(await standardLexicon(), GAMES))};
`,
);
