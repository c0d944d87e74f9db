// A turn in which a better play was missed, cut loose from its game. It needs no word list, and no search.
import { codedError } from '../../../core/coded-message.ts';
import { checkPlay } from '../rules/apply.ts';
import { playIn } from '../rules/parse-move.ts';
import { start } from '../rules/start.ts';
import type { View } from '../rules/state.ts';
import { viewFor } from '../rules/view.ts';

/** The board as its player saw it. */
export interface TrainingPosition {
  /** It has only the rack of the side to move. */
  cgp: string;
  rackSize: number;
  /** The id of the word list. */
  lexicon: string;
}

export interface Miss extends TrainingPosition {
  /** The move that was made. */
  played: string;
  /** Set if that was a play that was challenged off. */
  isWithdrawn?: boolean;
  /** The play to find. */
  answer: string;
  /** How much more the answer is worth, in points. */
  gain: number;
}

/** A play may fall short of the answer by this many points, or by this share of the gain, and still be right. */
const NEAR_POINTS = 3;
const NEAR_SHARE = 0.2;

export function isNearEnough({ gain }: Pick<Miss, 'gain'>, shortfall: number): boolean {
  return shortfall <= Math.max(NEAR_POINTS, NEAR_SHARE * gain);
}

/** The player is in the first seat. Throws an Error naming what is wrong. */
export function viewOfPosition({ cgp, rackSize, lexicon }: TrainingPosition): View {
  // The seed deals only tiles that a view hides.
  return viewFor(start({ seed: 'training', cgp, rack: rackSize, lexicon }), 0);
}

/** Throws an Error naming why a miss from a file cannot be set. */
export function checkMiss(miss: Miss): void {
  const view = viewOfPosition(miss);
  const answer = playIn(view, miss.answer);
  playIn(view, miss.played);
  if (view.over || !answer) throw codedError('position-without-answer', 'The position has no play to find.');
  checkPlay(view, view.rack, [...answer.tiles], undefined);
}
