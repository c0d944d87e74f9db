// Rates a game's moves, and names them.

import { html } from 'lit';
import type { RatedTurn } from '../../../../app/replay/replay-sheet.ts';
import { locale, msg } from '../../../../app/text.ts';
import { searchEngine } from '../../engine/index.ts';
import { hasWord } from '../../rules/index.ts';
import type { Lexicon } from '../../rules/lexicon/index.ts';
import { type GameMove, walkMoves } from '../../search/game-moves.ts';
import { costOf, type RatedMove, type TurnReview } from '../../search/review-ratings.ts';
import type { PlayedGame } from '../save.ts';
import { renderVerbatim } from '../summary.ts';

const MOVES_SHOWN = 4;
/** A button is at least this many letters wide, for its label and its score. */
const LETTERS_IN_LABEL = 6;
const LETTERS_OF_PADDING = 2;
const NO_CHOICE: TurnReview = { best: [], loss: 0 };

export interface Reviewed extends TurnReview, RatedTurn, GameMove {
  /** A play's words that the review's list lacks. */
  unlisted: string[];
}

/** Each move is rated from what its player could see. */
export async function* rateMoves(
  { record, state }: PlayedGame,
  lexicon: Lexicon,
  signal: AbortSignal,
): AsyncIterable<Reviewed> {
  for (const move of walkMoves(record, state.log)) {
    signal.throwIfAborted();
    const { view, line, isChoice, isWithdrawn } = move;
    const question = { view, lexicon, move: line.move, isWithdrawn };
    const review = isChoice ? await searchEngine.ask('review', question, signal) : NO_CHOICE;
    const unlisted = isChoice ? [...new Set(line.words)].filter((word) => !hasWord(lexicon, word)) : [];
    yield { ...review, ...move, unlisted, cost: costOf(review.loss) };
  }
}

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
