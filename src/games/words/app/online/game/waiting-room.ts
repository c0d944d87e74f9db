// The screen of a game that has seats free.

import { html, nothing, type TemplateResult } from 'lit';
import { urlOf } from '../../../../../app/addresses.ts';
import type { Copier } from '../../../../../app/kit/share-sheet.ts';
import { msg, plural } from '../../../../../app/text.ts';
import { DEFAULT_TIME_LIMIT } from '../../../../../online/protocol.ts';
import { EMPTY_BOARD } from '../../../rules/grid.ts';
import type { OnlineGame } from '../../../rules/online-game.ts';
import { joinAddress } from '../../routes.ts';
import { renderVerbatim } from '../../summary.ts';
import type { ShownGame } from '../interfaces.ts';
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
  const { awaited, declined } = rematchAnswers(screen);
  const isOpen = !awaited || declined !== undefined;
  const heading = isOpen
    ? plural(msg('Waiting for {count} more player | Waiting for {count} more players'), { count: free })
    : msg(html`Waiting for ${awaited}`, { desc: 'One or more names.' });
  const rackSize = plural(msg('{count} tile a rack | {count} tiles a rack'), { count: game.rackSize });
  return html`<div class="waiting-room">
    <div class="purpose">
      <h2 aria-live="polite">${heading}</h2>
      <p>
        <b role="status">${declined} ${declined && awaited && msg(html`No answer yet from ${awaited}.`, { desc: 'One or more names.' })}</b>
        ${isOpen ? msg('Send this link to invite a friend.') : msg('The rematch begins once everyone accepts.')}
        ${describeWait(game)}
      </p>
    </div>
    ${game.invite && isOpen ? renderInvitation(urlOf(joinAddress(game.id, game.invite)), copier) : nothing}
    <div class="card">
      <div class="options">
        <words-picture .layout=${game.layout} .board=${EMPTY_BOARD} theme=${online.app.settings.get('theme')}></words-picture>
        <p><b>${describeLayout(game.layout)}</b> <span>${describeLanguage(game)}</span> <span>${rackSize}</span> ${describeRules(game).map((rule) => html`<span>${rule}</span> `)}</p>
      </div>
      <ul aria-label=${msg('Seats')}>${game.players.map((_, seat) => renderSeat(game, seat, isOpen ? msg('Free seat') : msg('Yet to accept')))}</ul>
    </div>
    ${renderLeaveButton(screen, 'inline')}
  </div>`;
}

function describeWait({ clock, timeLimit }: OnlineGame): string {
  if (clock) return describeClockStart();
  return timeLimit !== null && timeLimit < DEFAULT_TIME_LIMIT
    ? msg('Stay close: the clock starts as soon as the last seat is taken.')
    : msg('You can leave this page and come back.');
}

/** Of a rematch, the players of the game before who have yet to answer, and a sentence on those who have said no. */
function rematchAnswers({ game, online }: ShownGame): { awaited?: unknown; declined?: unknown } {
  const before = gameBefore(game, online.client);
  if (!before?.rematch) return {};
  const { seats, declined } = before.rematch;
  const silent = [...before.players.keys()].filter((seat) => ![...seats, ...declined].includes(seat));
  return {
    awaited: silent.length > 0 ? renderNames(namesAt(before, silent)) : undefined,
    declined: declined.length > 0 ? renderDeclined(namesAt(before, declined)) : undefined,
  };
}

function renderDeclined(players: string[]): unknown {
  const names = renderNames(players);
  return players.length > 1
    ? msg(html`${names} declined.`, {
        id: 'several-declined-rematch',
        desc: 'Two or three players said no to a rematch.',
      })
    : msg(html`${names} declined.`, { desc: 'One player said no to a rematch.' });
}

function renderSeat(game: OnlineGame, seat: number, whileFree: string): TemplateResult {
  if (!game.players[seat]?.name) return html`<li class="free">${renderDot(false)}${whileFree}</li>`;
  const isMine = seat === game.seat;
  const isHere = isMine || (game.present[seat] ?? false);
  const note = isHere
    ? msg('here', { desc: 'After a player’s name: is online now.' })
    : msg('away', { desc: 'After a player’s name: is not online now.' });
  return html`<li>${renderDot(isHere)}${renderVerbatim(nameAt(game, seat))} <small>${isMine ? msg('you', { desc: 'After the player’s own name.' }) : note}</small></li>`;
}

function renderInvitation(url: string, copier: Copier): TemplateResult {
  const share = { text: msg('Play Words with me on Tileturn.'), url };
  const select = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  return html`<div class="invitation">
    <textarea readonly rows="1" dir="ltr" aria-label=${msg('Invitation link')} .value=${url} @focus=${select}></textarea>
    <div class="pair">${copier.renderButtons(share, url, { send: msg('Share link'), copy: msg('Copy link') })}</div>
    ${copier.renderStatus()}
  </div>`;
}
