// What a review says of each move.

import { html, nothing } from 'lit';
import { formatList } from '../../../../app/kit/format.ts';
import { msg } from '../../../../app/text.ts';
import { isMove } from '../../rules/imported-game.ts';
import type { Player, Turn } from '../../rules/index.ts';
import { humanSeats } from '../../rules/players.ts';
import { hasPartialRack, isBeaten, type RatedMove } from '../../search/review-ratings.ts';
import { namesOfPlayers } from '../names.ts';
import { renderVerbatim } from '../summary.ts';
import { describeReason, formatPoints } from './reason-text.ts';
import { formatChance, isPlay, type Reviewed, renderMoveName, startOf } from './review.ts';

export function describeResignation({ seat, timedOut }: Turn, players: readonly Player[]): unknown {
  const [person, other] = humanSeats(players);
  if (seat === person && other === undefined && !players[seat]?.name)
    return timedOut ? msg('You ran out of time.') : msg('You resigned.');
  const name = renderVerbatim(namesOfPlayers(players)[seat]);
  return timedOut ? msg(html`${name} ran out of time.`) : msg(html`${name} resigned.`);
}

/** An imported game does not say who challenged, so its withdrawal is put down to the play's maker. */
function describeAnswer({ turn, line, view, isAcceptance }: Reviewed): unknown {
  const number = turn + 1;
  const name = renderVerbatim(namesOfPlayers(view.players)[view.toPlay]);
  if (isAcceptance) return msg(html`Move ${number}, ${name}: the play is accepted.`);
  if (line.type === 'withdrawn') {
    return view.challengeable
      ? msg(html`Move ${number}, ${name}: the challenge succeeds, and the play is withdrawn.`)
      : msg(html`Move ${number}, ${name}: the play is withdrawn.`);
  }
  if (view.challenge === 'double')
    return msg(html`Move ${number}, ${name}: the challenge fails, and costs the turn.`);
  const points = formatPoints(line.score);
  return line.score > 0
    ? msg(html`Move ${number}, ${name}: the challenge fails, and the play earns ${points} more.`)
    : msg(html`Move ${number}, ${name}: the challenge fails.`);
}

/** Two plays of one word are told apart by where they start. */
function renderNames(...moves: [RatedMove, RatedMove]): unknown[] {
  const [one, other] = moves;
  const areAlike = isPlay(one) && one.word === other.word && startOf(one) !== startOf(other);
  return moves.map((move) =>
    areAlike ? renderVerbatim(`${startOf(move)} ${move.word}`) : renderMoveName(move),
  );
}

function describeChoice(review: Reviewed): unknown {
  const { turn, line, view, isWithdrawn, isOverruled, made, cost, reason } = review;
  const [best] = review.best;
  const number = turn + 1;
  const name = renderVerbatim(namesOfPlayers(view.players)[line.seat]);
  if (!made || !best) return msg(html`Move ${number}, ${name}: not rated.`);

  const [madeMove, bestMove] = renderNames(made, best);
  const points = formatPoints(cost);
  if (isWithdrawn) {
    return cost > 0 && !isOverruled
      ? msg(
          html`Move ${number}, ${name}: ${madeMove} was challenged off. ${bestMove} was about ${points} better.`,
        )
      : msg(html`Move ${number}, ${name}: ${madeMove} was challenged off.`);
  }
  if (hasPartialRack(review) && !isBeaten(review))
    return msg(html`Move ${number}, ${name}: ${madeMove} is not rated, since the rack is not fully known.`);
  if (isOverruled) {
    const [madeChance, bestChance] = [made, best].map(({ winChance }) => formatChance(winChance));
    return isBeaten(review)
      ? msg(
          html`Move ${number}, ${name}: in the simulation, ${bestMove} wins about ${bestChance} of games, and ${madeMove} about ${madeChance}.`,
        )
      : msg(html`Move ${number}, ${name}: in the simulation, nothing beats ${madeMove}.`);
  }
  if (cost === 0) return msg(html`Move ${number}, ${name}: nothing beats ${madeMove}.`);
  const verdict = msg(html`Move ${number}, ${name}: ${bestMove} was about ${points} better.`);
  return html`${verdict} ${reason ? describeReason(reason) : nothing}`;
}

export function describeMove(review: Reviewed): unknown {
  const { turn, line, view, isAcceptance, isWithdrawn, unlisted } = review;
  if (isAcceptance || line.type === 'withdrawn' || (line.type === 'challenge' && view.challengeable))
    return describeAnswer(review);
  if (line.type === 'resign') {
    const number = turn + 1;
    const resignation = describeResignation(line, view.players);
    return msg(html`Move ${number}: ${resignation}`);
  }
  // A miss has its own two sentences, and the summary names the phony.
  if (unlisted.length === 0 || isWithdrawn || isBeaten(review)) return describeChoice(review);
  const words = renderVerbatim(formatList(unlisted));
  return html`${describeChoice(review)} ${msg(html`But this review’s word list lacks ${words}.`)}`;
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
