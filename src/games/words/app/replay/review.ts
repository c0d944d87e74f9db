// Rates a game's moves, and puts the ratings into words.
import { pluralise } from '../../../../app/kit/format.ts';
import type { RatedTurn } from '../../../../app/replay/replay-sheet.ts';
import { engine, searchEngine } from '../../engine/index.ts';
import { WITHDRAWN } from '../../rules/gcg/turns.ts';
import { type Turn, viewFor, type WordsRecord } from '../../rules/index.ts';
import type { Lexicon } from '../../rules/lexicon/index.ts';
import type { RatedMove, TurnReview } from '../../search/review.ts';

const MOVES_SHOWN = 4;
const NO_CHOICE: TurnReview = { best: [], loss: 0 };

export interface Reviewed extends TurnReview, RatedTurn {
  seat: number;
  move: string;
}

/** Each move is rated from what its player could see. */
export async function* rateMoves(
  { setup, moves }: WordsRecord,
  lexicon: Lexicon,
  signal: AbortSignal,
): AsyncIterable<Reviewed> {
  let { state } = await engine.ask('start', setup, signal);
  for (const [turn, move] of moves.entries()) {
    const seat = state.toPlay;
    const question = { view: viewFor(state, seat), lexicon, move };
    const review = move === WITHDRAWN ? NO_CHOICE : await searchEngine.ask('review', question, signal);
    // Less than half a point is within the error of the ratings.
    yield { ...review, turn, seat, move, cost: Math.round(review.loss) };
    state = await engine.ask('replay', { state, moves: [move] }, signal);
  }
}

export const isPlay = ({ word }: RatedMove): boolean => word !== '';

/** Such as `8H`. A pass or an exchange has none. */
export const startOf = (move: RatedMove): string => (isPlay(move) ? move.move.replace(/ .*/, '') : '');

/** Such as `QUOTA`, `Swap VW` or `Pass`. */
export function nameOfMove(move: RatedMove): string {
  if (isPlay(move)) return move.word;
  return move.move.length > 1 ? `Swap ${move.move.slice(1)}` : 'Pass';
}

/** The move made, and then the best of the others. */
export function movesOf({ made, best }: Reviewed): RatedMove[] {
  const others = best.filter(({ move }) => move !== made?.move);
  return [...(made ? [made] : []), ...others].slice(0, MOVES_SHOWN);
}

/** What the board shows until the player picks another: the play that was missed, or the one that was found. */
export function mainMoveOf({ cost, best, made }: Reviewed): RatedMove | undefined {
  return cost > 0 ? best[0] : (made ?? best[0]);
}

export function describeMove(review: Reviewed, name: string): string {
  const { turn, made, cost } = review;
  const [best] = review.best;
  const opening = `Move ${turn + 1}, ${name}:`;
  if (review.move === WITHDRAWN) return `${opening} the play is withdrawn.`;
  if (!made || !best) return `${opening} not rated.`;
  if (cost === 0) return `${opening} nothing beats ${nameOfMove(made)}.`;
  const why = best.score <= made.score && best.leave ? `, for keeping ${best.leave}` : '';
  return `${opening} ${nameOfMove(best)} was about ${pluralise(cost, 'point')} better${why}.`;
}

/** An imported game's notes, by move. A penalty or a bonus is no move of its own, so its note joins the last. */
export function notesOf(log: readonly Turn[]): string[] {
  const notes: string[] = [];
  for (const { type, note = '' } of log) {
    const isExtra = type === 'challenge' || type === 'time' || type === 'leftovers';
    notes.push(isExtra ? `${notes.pop() ?? ''}\n${note}`.trim() : note);
  }
  return notes;
}
