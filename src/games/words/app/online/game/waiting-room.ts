// The screen of a game that has seats free.

import { html, nothing, type TemplateResult } from 'lit';
import { urlOf } from '../../../../../app/addresses.ts';
import type { Copier } from '../../../../../app/kit/share-sheet.ts';
import { msg, plural } from '../../../../../app/text.ts';
import { isQuick } from '../../../../../online/offers.ts';
import { EMPTY_BOARD } from '../../../rules/grid.ts';
import type { OnlineGame } from '../../../rules/online-game.ts';
import { joinAddress } from '../../routes.ts';
import { renderVerbatim } from '../../summary.ts';
import type { OnlineApp, ShownGame } from '../interfaces.ts';
import { describePresence } from '../offers/listed-player.ts';
import {
  describeLanguage,
  describeLayout,
  describeRules,
  gameBefore,
  nameAt,
  namesAt,
  renderNames,
} from '../summary.ts';
import { describeClockStart } from '../time-left.ts';
import { renderLeaveButton } from './ending.ts';
import { renderDot } from './status.ts';

export function renderWaitingRoom(screen: ShownGame, copier: Copier): TemplateResult {
  const { game, online } = screen;
  const free = game.players.filter(({ name }) => !name).length;
  const answers = answersTo(screen);
  const awaited = answers.silent.length > 0 ? renderNames(answers.silent) : undefined;
  const declined = answers.declined.length > 0 ? renderDeclined(answers.declined) : undefined;
  const needsOthers = answers.silent.length < free;
  const heading = needsOthers
    ? plural(msg('Waiting for {count} more player | Waiting for {count} more players'), { count: free })
    : msg(html`Waiting for ${awaited}`, { desc: 'One or more names.' });
  const rackSize = plural(msg('{count} tile a rack | {count} tiles a rack'), { count: game.rackSize });
  return html`<div class="waiting-room">
    <div class="purpose">
      <h2 aria-live="polite">${heading}</h2>
      <p>
        <b role="status">${declined} ${needsOthers && awaited ? msg(html`No answer yet from ${awaited}.`, { desc: 'One or more names.' }) : nothing}</b>
        ${describeNextStep(game, needsOthers)}
        ${describeWait(game)}
        ${game.open ? renderNotifying(online) : nothing}
      </p>
    </div>
    ${game.invite && needsOthers ? renderInvitation(urlOf(joinAddress(game.id, game.invite)), copier, game.open) : nothing}
    <div class="card">
      <div class="options">
        <words-picture .layout=${game.layout} .board=${EMPTY_BOARD} theme=${online.app.settings.get('theme')}></words-picture>
        <p><b>${describeLayout(game.layout)}</b> <span>${describeLanguage(game)}</span> <span>${rackSize}</span> ${describeRules(game).map((rule) => html`<span>${rule}</span> `)}</p>
      </div>
      <ul aria-label=${msg('Seats')}>${renderSeats(game, answers.silent)}</ul>
    </div>
    ${renderLeaveButton(screen, 'inline')}
  </div>`;
}

function describeNextStep({ open, guests }: OnlineGame, needsOthers: boolean): string {
  if (open) return msg('Anyone on this server can join.');
  if (needsOthers) return msg('Send this link to invite a friend.');
  return guests
    ? msg('The game begins once everyone accepts.')
    : msg('The rematch begins once everyone accepts.');
}

function describeWait({ clock, timeLimit, open }: OnlineGame): string {
  if (clock) return describeClockStart();
  if (!isQuick(timeLimit)) return msg('You can leave this page and come back.');
  return open
    ? msg('Stay close: the clock starts at once, so the game is listed only while you are around.')
    : msg('Stay close: the clock starts as soon as the last seat is taken.');
}

/** A stranger may start the game at any hour, and only a notification reaches a player who has left. */
function renderNotifying(online: OnlineApp): unknown {
  const { push, needsInstalling } = online;
  if (push.isOn) return msg('You will be notified when it is your turn.');
  if (!push.permission && !needsInstalling) return nothing;
  return html`<button class="inline" aria-haspopup="dialog" @click=${() => online.openNotifications()}>${msg('Notify me')}</button>`;
}

/** The names of those who were asked without a link, as guests or to a rematch, and have not joined. */
function answersTo({ game, online }: ShownGame): { silent: string[]; declined: string[] } {
  const before = gameBefore(game, online.client);
  if (before?.rematch) {
    const { seats, declined } = before.rematch;
    const silent = [...before.players.keys()].filter((seat) => ![...seats, ...declined].includes(seat));
    return { silent: namesAt(before, silent), declined: namesAt(before, declined) };
  }
  const guests = (hasDeclined: boolean): string[] =>
    (game.guests ?? []).filter(({ declined }) => declined === hasDeclined).map(({ name }) => name);
  return { silent: guests(false), declined: guests(true) };
}

function renderDeclined(players: string[]): unknown {
  const names = renderNames(players);
  return players.length > 1
    ? msg(html`${names} declined.`, {
        id: 'several-declined-rematch',
        desc: 'Two or three players said no to a game.',
      })
    : msg(html`${names} declined.`, { desc: 'One player said no to a game.' });
}

/** Those who are `awaited` are shown in the first of the free seats. */
function renderSeats(game: OnlineGame, awaited: string[]): TemplateResult[] {
  const seats = [...game.players.keys()];
  const free = seats.filter((seat) => !game.players[seat]?.name);
  return seats.map((seat) =>
    free.includes(seat) ? renderFreeSeat(awaited[free.indexOf(seat)]) : renderSeat(game, seat),
  );
}

function renderFreeSeat(guest: string | undefined): TemplateResult {
  const label = guest
    ? html`${renderVerbatim(guest)} <small>${msg('Yet to accept')}</small>`
    : msg('Free seat');
  return html`<li class="free">${renderDot(false)}${label}</li>`;
}

function renderSeat(game: OnlineGame, seat: number): TemplateResult {
  const isMine = seat === game.seat;
  const isHere = isMine || (game.present[seat] ?? false);
  return html`<li>${renderDot(isHere)}${renderVerbatim(nameAt(game, seat))} <small>${isMine ? msg('you', { desc: 'After the player’s own name.' }) : describePresence(isHere)}</small></li>`;
}

function renderInvitation(url: string, copier: Copier, isOpen = false): TemplateResult {
  // Nobody needs the link to an open game, so it is only an extra.
  if (isOpen)
    return html`<div class="invitation">
      <button class="inline" @click=${() => copier.copy(url)}>${msg('Copy link')}</button>${copier.renderStatus()}
    </div>`;
  const share = { text: msg('Play Words with me on Tileturn.'), url };
  const select = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  return html`<div class="invitation">
    <textarea readonly rows="1" dir="ltr" aria-label=${msg('Invitation link')} .value=${url} @focus=${select}></textarea>
    <div class="pair">${copier.renderButtons(share, url, { send: msg('Share link'), copy: msg('Copy link') })}</div>
    ${copier.renderStatus()}
  </div>`;
}
