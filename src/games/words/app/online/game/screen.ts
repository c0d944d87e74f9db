import { html, nothing, render, type TemplateResult } from 'lit';
import { closeSheets } from '../../../../../app/kit/sheet.ts';
import { adoptStyles } from '../../../../../app/kit/styles.ts';
import type { Online } from '../../../../../online/client.ts';
import type { WordsBoard } from '../../../index.ts';
import type { OnlineGame } from '../../../online/protocol.ts';
import { HelpSheet } from '../../help-sheet.ts';
import type { Words } from '../../words-app.ts';
import { Chat } from '../chat/controller.ts';
import { Announcer } from './announcer.ts';
import { Ending } from './ending.ts';
import { askToLeave, wayOut } from './leaving.ts';
import { MoveNotice } from './move-notice.ts';
import { tidyNotes } from './notes.ts';
import { RemoteBoard } from './remote-board.ts';
import styles from './screen.css?inline';
import { Status } from './status.ts';
import { WaitingRoom } from './waiting-room.ts';
import { HOME_HASH, hashOf, nameAt, type Place } from './watched-game.ts';

adoptStyles(styles);

/** The screen of one online game, from its invitation to its rematch. */
export class OnlineTable {
  readonly title = 'Online';
  readonly hash: string;
  readonly board: WordsBoard;
  readonly #life = new AbortController();
  readonly #announcer = new Announcer();
  readonly #place: Place & { game: OnlineGame; isCutOff: boolean };
  readonly #remote: RemoteBoard;
  readonly #status: Status;
  readonly #moveNotice: MoveNotice;
  readonly #waitingRoom: WaitingRoom;
  readonly #ending: Ending;
  readonly #chat: Chat;

  constructor(words: Words, online: Online, id: string) {
    const game = online.game(id);
    if (!game) throw new Error('That game is not on this device.');
    const { signal } = this.#life;
    const place = { words, online, game, isCutOff: false, signal, refresh: () => words.services.refresh() };
    this.hash = hashOf(id);
    this.#place = place;
    this.#remote = new RemoteBoard(place);
    this.board = this.#remote.element;
    this.#status = new Status(place, this.#announcer, () => this.#follow());
    this.#moveNotice = new MoveNotice(place, () => this.board.focus());
    this.#waitingRoom = new WaitingRoom(place);
    this.#ending = new Ending(place, this.board);
    this.#chat = new Chat(place, this.#announcer);
    const unsubscribe = online.subscribe(() => this.#follow());
    signal.addEventListener('abort', unsubscribe);
    online.watch(id, signal);
    this.#follow();
  }

  /** Aborts when the screen is closed. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  get buttons(): TemplateResult {
    return html`${this.#status.render()}${this.#isWaiting ? nothing : this.#chat.renderButton()}`;
  }

  get #isWaiting(): boolean {
    return this.#place.game.status === 'waiting';
  }

  render(bar: TemplateResult, notices: TemplateResult): TemplateResult {
    const top = html`<div slot="panel" class="words-top">
      ${bar}
      <div class="notices of-move" role="status">${this.#moveNotice.render()}</div>
      ${notices} ${this.#chat.renderPreview()}
    </div>`;
    const content = this.#isWaiting
      ? html`<div class="waiting">${top}${this.#waitingRoom.render()}</div>`
      : this.#dressBoard(top);
    return html`<main class="words at-table">${content}${this.#chat.renderBeside()}${this.#announcer.element}</main>`;
  }

  renderMenu(): TemplateResult {
    const place = this.#place;
    const question = wayOut(place);
    const goHome = (): void => {
      closeSheets();
      location.hash = HOME_HASH;
    };
    return html`<button @click=${() => new HelpSheet(place.words.services).open()}>How to play</button>
      <button @click=${goHome}>Online games</button>
      ${this.#ending.renderMenu()}
      ${question ? html`<button @click=${() => askToLeave(place, question)}>${question.yes}</button>` : nothing}`;
  }

  close(): void {
    this.#life.abort();
    tidyNotes(this.#place.online);
  }

  #dressBoard(top: TemplateResult): WordsBoard {
    this.#remote.applySettings();
    render(
      html`${top}<words-hud slot="panel" for="board"></words-hud>${this.#ending.renderCard()}`,
      this.board,
    );
    return this.board;
  }

  #follow(): void {
    const place = this.#place;
    const game = place.online.game(place.game.id) ?? place.game;
    if (this.#isWaiting && game.status === 'playing') {
      const first = game.toPlay === game.seat ? 'You play' : `${nameAt(game, game.toPlay)} plays`;
      this.#announcer.say(`The game has begun. ${first} first.`);
    }
    place.game = game;
    this.#status.follow();
    place.isCutOff = this.#status.isCutOff;
    for (const part of [this.#remote, this.#moveNotice, this.#chat]) part.follow();
    place.refresh();
  }
}
