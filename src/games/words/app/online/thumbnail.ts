import { html, nothing, type TemplateResult } from 'lit';
import type { Online } from '../../../../online/client.ts';
import { dayOf } from '../../../turn/app/titles.ts';
import type { GameSummary } from '../../online/protocol.ts';
import { scoresOf } from '../results.ts';
import { badgeOf, isMyTurn, isolated, isRematchOffered, opponentsOf, resultOf } from './summary.ts';
import { timeLeft } from './time-left.ts';

/** What is said in the corner, and whether it calls for the player. */
function tagOf(game: GameSummary, online: Online): [text: string, calls: boolean] {
  if (isRematchOffered(game)) return ['Rematch?', true];
  if (game.over) return [resultOf(game), false];
  if (online.handedBack(game.id) && isMyTurn(game, online)) return ['Move again', true];
  if (isMyTurn(game, online)) return ['Your turn', true];
  if (online.pending(game.id)) return ['Sending', false];
  if (game.resigned[game.seat]) return ['You are out', false];
  return [game.status === 'waiting' ? 'Waiting' : 'Their turn', false];
}

function timeOf({ deadline, timeLimit, updated }: GameSummary, now: number): string {
  return deadline && timeLimit ? timeLeft(deadline - now, timeLimit).text : dayOf(updated);
}

/** The player's own score comes first. */
function figuresOf({ status, players, scores, seat }: GameSummary): string {
  if (status === 'waiting') return `${players.filter(({ name }) => name).length} of ${players.length} in`;
  return scoresOf({ scores: [scores[seat] ?? 0, ...scores.toSpliced(seat, 1)] });
}

function renderUnread({ chat: { unread, muted } }: GameSummary): unknown {
  if (muted || unread === 0) return nothing;
  return html`<span class="unread-count">
    ${badgeOf(unread)}<span class="unseen"> unread</span>
  </span>`;
}

export function renderOnlineThumbnail(
  game: GameSummary,
  online: Online,
  theme: string,
  open: () => unknown,
): TemplateResult {
  const [tag, calls] = tagOf(game, online);
  const opponents = opponentsOf(game).map(isolated).join(', ');
  return html`<li><button class="of-words of-online ${calls ? 'calls' : ''}" @click=${open}>
    <words-picture .layout=${game.layout} .board=${game.board} theme=${theme}></words-picture>
    <em class=${calls ? '' : 'result'}>${tag}</em>
    <small>${opponents ? `v ${opponents}` : 'New game'}</small>
    <b>${figuresOf(game)}</b>
    <small>${timeOf(game, online.now())}</small>
    ${renderUnread(game)}
  </button></li>`;
}
