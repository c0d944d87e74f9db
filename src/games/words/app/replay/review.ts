// Rates a game's moves, and puts the ratings into words.

import { html } from 'lit';
import type { RatedTurn } from '../../../../app/replay/replay-sheet.ts';
import { msg, plural } from '../../../../app/text.ts';
import { engine, searchEngine } from '../../engine/index.ts';
import { isMove } from '../../rules/imported-game.ts';
import { type Player, type Turn, viewFor } from '../../rules/index.ts';
import type { Lexicon } from '../../rules/lexicon/index.ts';
import { humanSeats } from '../../rules/players.ts';
import type { RatedMove, TurnReview } from '../../search/review.ts';
import { namesOfPlayers } from '../names.ts';
import type { PlayedGame } from '../save.ts';
import { renderVerbatim } from '../summary.ts';

const MOVES_SHOWN = 4;
/** A button is at least this many letters wide, for its label and its score. */
const LETTERS_IN_LABEL = 6;
const LETTERS_OF_PADDING = 2;
const NO_CHOICE: TurnReview = { best: [], loss: 0 };

export interface Reviewed extends TurnReview, RatedTurn {
  /** The move's line on the score sheet. */
  line: Turn;
  /** Whether it is a play that was challenged off. */
  isWithdrawn: boolean;
}

/** Each move is rated from what its player could see. */
export async function* rateMoves(
  { record, state: { log } }: PlayedGame,
  lexicon: Lexicon,
  signal: AbortSignal,
): AsyncIterable<Reviewed> {
  const lines = log.filter(isMove);
  let { state } = await engine.ask('start', record.setup, signal);
  for (const [turn, move] of record.moves.entries()) {
    const line = lines[turn] as Turn;
    const isWithdrawn = line.type === 'play' && lines[turn + 1]?.type === 'withdrawn';
    const question = { view: viewFor(state, line.seat), lexicon, move, isWithdrawn };
    const hasChoice = line.type !== 'withdrawn' && line.type !== 'resign';
    const review = hasChoice ? await searchEngine.ask('review', question, signal) : NO_CHOICE;
    // Less than half a point is within the error of the ratings.
    yield { ...review, turn, line, isWithdrawn, cost: Math.round(review.loss) };
    state = await engine.ask('replay', { state, moves: [move] }, signal);
  }
}

export const isBest = ({ cost, isWithdrawn }: Reviewed): boolean => cost === 0 && !isWithdrawn;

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
export function movesOf({ made, best }: Reviewed, letters: number): RatedMove[] {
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

/** What the board shows until the player picks another: the play that was missed, or the one that was found. */
export function mainMoveOf({ cost, best, made }: Reviewed): RatedMove | undefined {
  return cost > 0 ? best[0] : (made ?? best[0]);
}

export function describeResignation({ seat, timedOut }: Turn, players: readonly Player[]): unknown {
  const [person, other] = humanSeats(players);
  if (seat === person && other === undefined && !players[seat]?.name)
    return timedOut ? msg('You ran out of time.') : msg('You resigned.');
  const name = renderVerbatim(namesOfPlayers(players)[seat]);
  return timedOut ? msg(html`${name} ran out of time.`) : msg(html`${name} resigned.`);
}

export function describeMove(review: Reviewed, players: readonly Player[]): unknown {
  const { turn, line, isWithdrawn, made, cost } = review;
  const [best] = review.best;
  const number = turn + 1;
  const name = renderVerbatim(namesOfPlayers(players)[line.seat]);
  if (line.type === 'resign') {
    const resignation = describeResignation(line, players);
    return msg(html`Move ${number}: ${resignation}`);
  }
  if (line.type === 'withdrawn') return msg(html`Move ${number}, ${name}: the play is withdrawn.`);
  if (!made || !best) return msg(html`Move ${number}, ${name}: not rated.`);

  const [madeMove, bestMove] = [made, best].map(renderMoveName);
  const points = plural(msg('{count} point | {count} points'), { count: cost });
  if (isWithdrawn) {
    return cost > 0
      ? msg(
          html`Move ${number}, ${name}: ${madeMove} was challenged off. ${bestMove} was about ${points} better.`,
        )
      : msg(html`Move ${number}, ${name}: ${madeMove} was challenged off.`);
  }
  if (cost === 0) return msg(html`Move ${number}, ${name}: nothing beats ${madeMove}.`);
  const tiles = renderVerbatim(best.leave);
  return best.score <= made.score && best.leave
    ? msg(html`Move ${number}, ${name}: ${bestMove} was about ${points} better, for keeping ${tiles}.`)
    : msg(html`Move ${number}, ${name}: ${bestMove} was about ${points} better.`);
}

/** An imported game's notes, by move. A penalty or a bonus is no move of its own, so its note joins the last. */
export function notesOf(log: readonly Turn[]): string[] {
  const notes: string[] = [];
  for (const [index, line] of log.entries()) {
    const { note = '' } = line;
    notes.push(isMove(line, index) ? note : `${notes.pop()}\n${note}`.trim());
  }
  return notes;
}
