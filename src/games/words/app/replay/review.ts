// Rates a game's moves, and names them.

import { html } from 'lit';
import type { RatedTurn } from '../../../../app/replay/replay-sheet.ts';
import { locale, msg } from '../../../../app/text.ts';
import { engine, searchEngine } from '../../engine/index.ts';
import { openPlay } from '../../rules/challenge.ts';
import { hasWord, type Turn, type View, viewFor } from '../../rules/index.ts';
import type { Lexicon } from '../../rules/lexicon/index.ts';
import { ACCEPT } from '../../rules/parse-move.ts';
import { costOf, isBeaten, type RatedMove, type TurnReview } from '../../search/review-ratings.ts';
import type { PlayedGame } from '../save.ts';
import { renderVerbatim } from '../summary.ts';

const MOVES_SHOWN = 4;
/** A button is at least this many letters wide, for its label and its score. */
const LETTERS_IN_LABEL = 6;
const LETTERS_OF_PADDING = 2;
const NO_CHOICE: TurnReview = { best: [], loss: 0 };

export interface Reviewed extends TurnReview, RatedTurn {
  /** The move's first line on the score sheet. Accepting a play adds none, and has that play's. */
  line: Turn;
  /** What the player of that line could see before the move. */
  view: View;
  /** Whether it is a play that was challenged off. */
  isWithdrawn: boolean;
  /** Whether it only accepts the play before it. */
  isAcceptance: boolean;
  /** A play's words that the review's list lacks. */
  unlisted: string[];
}

const isChoice = ({ type }: Turn): boolean => type === 'play' || type === 'exchange' || type === 'pass';

/** A resignation leaves a play open to challenge. */
function isTakenBack(linesAfter: readonly Turn[]): boolean {
  return linesAfter.find((line) => isChoice(line) || line.type === 'withdrawn')?.type === 'withdrawn';
}

/** Each move is rated from what its player could see. */
export async function* rateMoves(
  { record, state: { log } }: PlayedGame,
  lexicon: Lexicon,
  signal: AbortSignal,
): AsyncIterable<Reviewed> {
  let { state } = await engine.ask('start', record.setup, signal);
  for (const [turn, move] of record.moves.entries()) {
    const index = state.log.length;
    const isAcceptance = move.startsWith(ACCEPT);
    const line = (isAcceptance ? openPlay(state) : log[index]) as Turn;
    const view = viewFor(state, line.seat);
    const hasChoice = !isAcceptance && isChoice(line);
    const isWithdrawn = hasChoice && line.type === 'play' && isTakenBack(log.slice(index + 1));
    const question = { view, lexicon, move: line.move, isWithdrawn };
    const review = hasChoice ? await searchEngine.ask('review', question, signal) : NO_CHOICE;
    const unlisted = hasChoice ? [...new Set(line.words)].filter((word) => !hasWord(lexicon, word)) : [];
    yield { ...review, turn, line, view, isWithdrawn, isAcceptance, unlisted, cost: costOf(review.loss) };
    state = await engine.ask('replay', { state, moves: [move] }, signal);
  }
}

export const isBest = (review: Reviewed): boolean => !isBeaten(review) && !review.isWithdrawn;

export const isPlay = ({ word }: RatedMove): boolean => word !== '';

/** Such as `8H`. A pass or an exchange has none. */
export const startOf = (move: RatedMove): string => (isPlay(move) ? move.move.replace(/ .*/, '') : '');

/** Such as `QUOTA`, `Swap VW` or `Pass`. */
export function renderMoveName(move: RatedMove): unknown {
  if (isPlay(move)) return renderVerbatim(move.word);
  const tiles = renderVerbatim(move.move.slice(1));
  return move.move.length > 1 ? msg(html`Swap ${tiles}`) : msg('Pass');
}

/** The move made and the best of the others, and then as many more as fit whole in a row that is `letters` wide. */
export function movesOf({ made, best }: TurnReview, letters: number): RatedMove[] {
  const others = best.filter(({ move }) => move !== made?.move);
  const moves: RatedMove[] = [];
  let room = letters;
  for (const move of [...(made ? [made] : []), ...others].slice(0, MOVES_SHOWN)) {
    const name = move.word || `Swap${move.move}`;
    room -= Math.max(LETTERS_IN_LABEL, name.length) + LETTERS_OF_PADDING;
    if (moves.length < 2 || room >= 0) moves.push(move);
  }
  return moves;
}

/** Such as `56%`. */
export const formatChance = (chance = 0): string => chance.toLocaleString(locale(), { style: 'percent' });
