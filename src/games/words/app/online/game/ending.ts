import { html, nothing, type TemplateResult } from 'lit';
import { closeSheets } from '../../../../../app/kit/sheet.ts';
import { messageOf } from '../../../../../core/messages.ts';
import type { WordsBoard } from '../../../index.ts';
import { engine } from '../../../workshop.ts';
import { withWords } from '../../load.ts';
import { isRematchOffered } from '../summary.ts';
import { hashOf, listNames, type Place } from './watched-game.ts';

/** What can be done with a finished game. The server sends the record, which shows every tile, only then. */
export class Ending {
  readonly #place: Place;
  readonly #board: WordsBoard;
  #isAsking = false;

  constructor(place: Place, board: WordsBoard) {
    this.#place = place;
    this.#board = board;
  }

  renderCard(): unknown {
    const { game, words } = this.#place;
    const { record, rematch, seat } = game;
    if (!record) return nothing;
    const keen = rematch && isRematchOffered(game) ? rematch.seats : [];
    const decline = html`<button class="inline" @click=${() => this.#decline()}>No thanks</button>`;
    const offer = `${listNames(game, keen)} ${keen.length > 1 ? 'want' : 'wants'} a rematch.`;
    return html`<div slot="ending" class="verdict">
      <p class="offer" role="status">${keen.length > 0 ? html`${offer} ${decline}` : nothing}</p>
      ${this.#renderRematch('primary lead')}
      <div class="row">
        <button @click=${() => words.review(record, seat)}>Review</button>
        <button @click=${() => this.#share(record)}>Share</button>
      </div>
    </div>`;
  }

  renderMenu(): unknown {
    const { game, words } = this.#place;
    const { record } = game;
    if (!record) return nothing;
    return html`${this.#renderRematch('')}
      <button @click=${() => words.review(record, game.seat)}>Review this game</button>
      <button @click=${() => this.#share(record)}>Share this game</button>`;
  }

  #renderRematch(classes: string): TemplateResult | typeof nothing {
    const { rematch, seat } = this.#place.game;
    if (rematch?.full && !rematch.seats.includes(seat)) return nothing;
    let label = 'Rematch';
    if (rematch?.seats.length) label = rematch.seats.includes(seat) ? 'Go to rematch' : 'Accept rematch';
    return html`<button class=${classes} aria-busy=${this.#isAsking} @click=${() => this.#rematch()}>${label}</button>`;
  }

  async #rematch(): Promise<void> {
    const { game, online, words, signal, refresh } = this.#place;
    if (this.#isAsking) return;
    this.#isAsking = true;
    closeSheets();
    refresh();
    try {
      const joined = game.rematch?.seats.includes(game.seat) ? online.game(game.rematch.id) : undefined;
      const { id } = joined ?? (await online.rematch(game.id));
      if (!signal.aborted) location.hash = hashOf(id);
    } catch (error) {
      words.services.notices.show('game', { text: messageOf(error) });
    }
    this.#isAsking = false;
    refresh();
  }

  async #decline(): Promise<void> {
    const { game, online, words } = this.#place;
    this.#board.focus();
    await online
      .declineRematch(game.id)
      .catch((error: unknown) => words.services.notices.show('game', { text: messageOf(error) }));
  }

  #share(record: string): Promise<void> {
    return withWords(this.#place.words.services, async (words) =>
      words.share(await engine.ask('open', record), this.#board.position),
    );
  }
}
