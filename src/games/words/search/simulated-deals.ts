// The work of a simulation, in batches that any worker can do: each move is played on in each of some numbered deals.
import type { Work } from '../../../core/pausable-work.ts';
import { seatsInPlay } from '../rules/ending.ts';
import { GRADES, type Lexicon } from '../rules/lexicon/graph.ts';
import type { View } from '../rules/state.ts';
import { shuffleIntoBag } from '../rules/tiles.ts';
import { topOptions } from './best-moves.ts';
import { BoardLines } from './board-lines.ts';
import { evaluatorFor, type MoveOption } from './move-options.ts';
import { PlayFinder } from './play-finder.ts';
import { Rack } from './rack.ts';
import { optionOf } from './read-move.ts';
import { type Deal, dealTiles, leadOf, type RolloutEnd, type RolloutStart, rollOut } from './rollout.ts';
import { shareOfChances, winChance } from './win-chance.ts';

/** With this few tiles in the bag, every deal is played to the end of the game. */
export const NEAR_THE_END = 12;
/** Simulated players misplay an endgame, so a lead of this many points at its end counts as e to 1, not as a win. */
const ENDGAME_ERROR = 4;

/** A list may have so many plays that one deal would take minutes. No deal with a real list comes near this. */
const MOST_STEPS_PER_MOVE = 400_000;
/** One move's deal can be costly by chance. */
const LEAST_MOVES_COUNTED = 10;

export interface Batch {
  view: View;
  lexicon: Lexicon;
  seed: string;
  moves: readonly string[];
  /** The first deal's number, and the one after the last. */
  from: number;
  to: number;
}

/** How one move turned out in one deal. */
export interface Outcome {
  winChance: number;
  /** What the lead grew by, with the worth of the tiles kept. */
  equity: number;
}

export interface PlayedDeal {
  /** By move. */
  outcomes: Outcome[];
  steps: number;
}

/** One shuffle is cut in several places, so that each tile is on each rack about equally often. */
function dealOf(view: View, seed: string, number: number): Deal {
  const cuts = Math.max(1, Math.floor(view.unseen.length / view.rackSize));
  const tiles = shuffleIntoBag('', view.unseen, seed, `deal ${Math.floor(number / cuts)}`);
  const cut = (number % cuts) * view.rackSize;
  return dealTiles(view, tiles.slice(cut) + tiles.slice(0, cut));
}

/** Of the view's seat, at the end of a game. */
export const shareOfWin = (lead: number): number => (1 + Math.sign(lead)) / 2;

function outcomeOf(view: View, end: RolloutEnd): Outcome {
  const { held, resigned, tiles } = view;
  const seat = view.seat as number;
  const scores = end.scores.map((score, index) => score + (end.leaves[index] as number));
  const lead = leadOf(view, scores);
  const equity = lead - leadOf(view, view.scores);
  if (!end.isOver) {
    const { toPlay, inBag } = end;
    return { winChance: winChance({ scores, toPlay, inBag, held, resigned, tiles }, seat), equity };
  }
  const chance =
    end.turns === 1 ? shareOfWin(lead) : shareOfChances({ scores, resigned }, seat, ENDGAME_ERROR);
  return { winChance: chance, equity };
}

/** It gives nothing if a deal takes too many steps. */
export function* playDeals(batch: Batch): Work<PlayedDeal[] | undefined> {
  const { view, lexicon, seed, from, to } = batch;
  const finder = new PlayFinder(new BoardLines(view, lexicon, GRADES.rare));
  const rack = new Rack(view.rack, finder.lines.codes);
  const evaluate = evaluatorFor(view, rack);
  const options = batch.moves.map((move) => optionOf(view, rack, evaluate, move));
  const start: RolloutStart = {
    lines: finder.lines,
    view,
    rack,
    *choose(held, evaluateHeld, inBag) {
      const [best] = yield* topOptions(finder, held, evaluateHeld, inBag, 1);
      return best as MoveOption;
    },
  };
  // The move, everyone's reply, and its player's next.
  const turns = view.inBag > NEAR_THE_END ? seatsInPlay(view).length + 1 : Infinity;
  const mostPerDeal = MOST_STEPS_PER_MOVE * Math.max(options.length, LEAST_MOVES_COUNTED);
  const played: PlayedDeal[] = [];
  for (let number = from; number < to; number++) {
    const deal = dealOf(view, seed, number);
    const firstStep = finder.steps;
    const outcomes: Outcome[] = [];
    for (const option of options) {
      outcomes.push(outcomeOf(view, yield* rollOut(start, option, deal, turns)));
      if (finder.steps - firstStep > mostPerDeal) return undefined;
    }
    played.push({ outcomes, steps: finder.steps - firstStep });
    yield played.length / (to - from);
  }
  return played;
}
