import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { copyOrSelect, NOT_COPIED } from '../../../../../app/kit/clipboard.ts';
import { counted } from '../../../../../app/kit/format.ts';
import { DEFAULT_TIME_LIMIT } from '../../../online/protocol.ts';
import { EMPTY_BOARD } from '../../../workshop.ts';
import { describeLayout } from '../summary.ts';
import { describeLimit } from '../time-left.ts';
import { askToLeave, wayOut } from './leaving.ts';
import { renderDot } from './presence.ts';
import { listNames, nameAt, type Place } from './watched-game.ts';

/** The screen of a game that has seats free. */
export class WaitingRoom {
  readonly #place: Place;
  readonly #link = createRef<HTMLTextAreaElement>();
  #status = '';

  constructor(place: Place) {
    this.#place = place;
  }

  render(): TemplateResult {
    const place = this.#place;
    const { game } = place;
    const free = game.players.filter(({ name }) => !name).length;
    const { awaited, declined } = this.#rematchAnswers();
    const isOpen = !awaited || declined !== undefined;
    const isBrisk = game.timeLimit !== null && game.timeLimit < DEFAULT_TIME_LIMIT;
    const question = wayOut(place);
    return html`<div class="waiting-room">
      <div class="purpose">
        <h2 aria-live="polite">Waiting for ${isOpen ? counted(free, 'more player') : awaited}</h2>
        <p>
          <b role="status">${declined && `${declined} declined.`} ${declined && awaited && `No answer yet from ${awaited}.`}</b>
          ${isOpen ? 'Send this link to invite a friend.' : 'The rematch begins once everyone accepts.'}
          ${isBrisk ? 'Stay close: the clock starts as soon as the last seat is taken.' : 'You can leave this page and come back.'}
        </p>
      </div>
      ${game.invite && isOpen ? this.#renderInvitation(game.invite) : nothing}
      <div class="card">
        ${this.#renderOptions()}
        <ul aria-label="Seats">${game.players.map((_, seat) => this.#renderSeat(seat, isOpen ? 'Free seat' : 'Yet to accept'))}</ul>
      </div>
      ${question ? html`<button class="inline" @click=${() => askToLeave(place, question)}>${question.yes}</button>` : nothing}
    </div>`;
  }

  /** Of a rematch, the players of the game before who have yet to answer, and those who have said no. */
  #rematchAnswers(): { awaited?: string; declined?: string } {
    const { game, online } = this.#place;
    const before = online.games().find(({ rematch }) => rematch?.id === game.id);
    if (!before?.rematch) return {};
    const { seats, declined } = before.rematch;
    const silent = [...before.players.keys()].filter((seat) => ![...seats, ...declined].includes(seat));
    const named = (some: readonly number[]): string | undefined =>
      some.length > 0 ? listNames(before, some) : undefined;
    return { awaited: named(silent), declined: named(declined) };
  }

  #renderOptions(): TemplateResult {
    const { game, words } = this.#place;
    return html`<div class="options">
      <words-picture .layout=${game.layout} .board=${EMPTY_BOARD} theme=${words.services.settings.get('theme')}></words-picture>
      <p><b>${describeLayout(game.layout)}</b> <span>${game.rackSize} tiles a rack</span> <span>${describeLimit(game.timeLimit)}</span></p>
    </div>`;
  }

  #renderSeat(seat: number, whileFree: string): TemplateResult {
    const { game } = this.#place;
    if (!game.players[seat]?.name) return html`<li class="free">${renderDot(false)}${whileFree}</li>`;
    const isMine = seat === game.seat;
    const isHere = isMine || (game.present[seat] ?? false);
    const note = isHere ? 'here' : 'away';
    return html`<li>${renderDot(isHere)}<bdi>${nameAt(game, seat)}</bdi> <small>${isMine ? 'you' : note}</small></li>`;
  }

  #renderInvitation(invite: string): TemplateResult {
    const url = `${location.origin}${location.pathname}#/words/join/${this.#place.game.id}/${invite}`;
    const canShare = 'share' in navigator;
    const share = (): unknown =>
      navigator.share({ text: 'Play Words with me on Tileturn.', url }).catch(() => {});
    return html`<div class="invitation">
      <textarea ${ref(this.#link)} readonly rows="1" aria-label="Invitation link" .value=${url} @focus=${() => this.#link.value?.select()}></textarea>
      <div class="pair">
        ${canShare ? html`<button class="primary" @click=${share}>Share link</button>` : nothing}
        <button class=${canShare ? '' : 'primary'} @click=${() => this.#copy(url)}>Copy link</button>
      </div>
      <p class="status" role="status">${this.#status}</p>
    </div>`;
  }

  async #copy(url: string): Promise<void> {
    this.#status = (await copyOrSelect(url, this.#link.value ?? null)) ? 'Copied.' : NOT_COPIED;
    this.#place.refresh();
  }
}
