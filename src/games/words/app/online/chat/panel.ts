import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { messageOf } from '../../../../../core/messages.ts';
import type { ChatMessage } from '../../../online/protocol.ts';
import { Announcer } from '../game/announcer.ts';
import { renderPresence } from '../game/presence.ts';
import { otherSeats, type Place } from '../game/watched-game.ts';
import { Composer } from './composer.ts';
import { renderMessages, renderUnsent, type Unsent } from './messages.ts';
import { Scroller } from './scroller.ts';

/** The inside of the chat, which is the same in a sheet and beside the board. */
export class ChatPanel {
  readonly element = Object.assign(document.createElement('div'), { className: 'chat' });
  readonly announcer = new Announcer();
  readonly #place: Place;
  readonly #scroller: Scroller;
  readonly #composer: Composer;
  /** The first message that was unread when the panel opened. */
  #firstNew?: number;
  #isLoading = false;
  #failure = '';

  constructor(place: Place) {
    this.#place = place;
    const { signal, game } = place;
    const update = (): void => this.update();
    this.#scroller = new Scroller(update, signal);
    this.#composer = new Composer(game.id, { changed: update, send: (text) => void this.#say(text) });
    // The messages may come into sight with the tab, or when a sheet over them closes.
    document.addEventListener('visibilitychange', () => this.#markIfSeen(), { signal });
    document.addEventListener('close', () => this.#markIfSeen(), { signal, capture: true });
  }

  /** Call once the element is in the page. It opens at the first unread message. */
  enter(): void {
    const { game, online } = this.#place;
    const isUnread = ({ number, seat }: ChatMessage): boolean =>
      number > game.chat.read && seat !== game.seat;
    this.#firstNew = online.messages(game.id).find(isUnread)?.number;
    this.#failure = '';
    this.#draw();
    this.#scroller.start(this.element.querySelector('.first-new'));
    this.update();
    // On a phone, a keyboard would cover what the player came to read.
    if (matchMedia('(pointer: fine)').matches) this.#composer.focus();
  }

  update(): void {
    if (!this.element.isConnected) return;
    this.#scroller.keepPlace(() => this.#draw());
    this.#markIfSeen();
  }

  #draw(): void {
    const { game, online } = this.#place;
    const { muted, unread } = game.chat;
    const company = this.#place.isCutOff
      ? html`<span class="outage">Offline</span>`
      : otherSeats(game).map((seat) => renderPresence(game, seat));
    const toEnd = html`<button class="primary to-end" @click=${() => this.#showEnd()}>New messages</button>`;
    render(this.#renderHistory(), this.#scroller.content);
    render(
      html`<div class="chat-top">
          <p>${company}</p>
          <label>Mute <input type="checkbox" role="switch" .checked=${live(muted)} @change=${() => this.#attempt(online.mute(game.id, !muted))} /></label>
        </div>
        <div class="chat-middle">${this.#scroller.element}${unread > 0 && !this.#scroller.isAtEnd ? toEnd : nothing}</div>
        ${this.#failure ? html`<p class="refusal" role="alert">${this.#failure}</p>` : nothing}
        ${this.#composer.render()} ${this.announcer.element}`,
      this.element,
    );
  }

  #renderHistory(): TemplateResult {
    const { game, online } = this.#place;
    const messages = online.messages(game.id);
    const unsent = online.unsent(game.id);
    if (messages.length + unsent.length === 0)
      return html`<p class="chat-empty">${game.chat.last > 0 ? 'The messages have yet to load.' : 'No messages yet. Say hello!'}</p>`;
    const earlier = html`<button class="inline" aria-busy=${this.#isLoading} @click=${() => this.#loadEarlier()}>Earlier messages</button>`;
    const actions = {
      edit: (message: Unsent) => this.#takeBack(message),
      discard: (message: Unsent) => this.#discard(message),
    };
    return html`${(messages[0]?.number ?? 1) > 1 ? earlier : nothing}
      <ol>
        ${renderMessages(game, messages, { now: online.now(), firstNew: this.#firstNew })}
        ${renderUnsent(unsent, this.#place.isCutOff, actions)}
      </ol>`;
  }

  #markIfSeen(): void {
    const { game, online } = this.#place;
    const topSheet = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const isSeen = !document.hidden && topSheet.contains(this.element) && this.#scroller.isAtEnd;
    const latest = online.messages(game.id).at(-1)?.number ?? 0;
    if (isSeen && game.chat.unread > 0 && latest >= game.chat.last) online.markRead(game.id);
  }

  #showEnd(): void {
    this.#scroller.showEnd();
    this.#scroller.element.focus();
    this.update();
  }

  async #say(text: string): Promise<void> {
    const { game, online } = this.#place;
    this.#firstNew = undefined;
    this.#scroller.showEnd();
    if (!(await this.#attempt(online.say(game.id, text)))) this.#composer.add(text);
  }

  async #loadEarlier(): Promise<void> {
    const { game, online } = this.#place;
    if (this.#isLoading) return;
    this.#isLoading = true;
    // The button moves out of sight, or goes.
    this.#scroller.element.focus();
    await this.#attempt(online.loadEarlier(game.id));
    this.#isLoading = false;
    this.update();
  }

  #takeBack(message: Unsent): void {
    this.#composer.add(message.text);
    this.#discard(message);
  }

  #discard({ key }: Unsent): void {
    this.#composer.focus();
    this.#place.online.discard(this.#place.game.id, key);
  }

  /** Resolves to whether the work was done, and shows the cause if it was not. */
  async #attempt(work: Promise<void>): Promise<boolean> {
    this.#failure = await work.then(() => '', messageOf);
    this.update();
    return !this.#failure;
  }
}
