import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { AppElement } from '../../../../../app/element.ts';
import { icon } from '../../../../../app/kit/icons.ts';
import { AsyncAction } from '../../../../../app/kit/tasks.ts';
import { explain, msg, str } from '../../../../../app/text.ts';
import { isUnreachable } from '../../../../../online/api.ts';
import type { ChatMessage } from '../../../../../online/protocol.ts';
import { Announcer } from '../../../../../ui/announcer.ts';
import type { WordsSummary } from '../../../rules/online-game.ts';
import type { WordsClient } from '../client.ts';
import { renderPresence } from '../game/status.ts';
import type { OnlineApp } from '../interfaces.ts';
import { joinNames, namesAt, opponentsWithIds, otherSeats } from '../summary.ts';
import { Composer } from './composer.ts';
import { renderMessages, renderUnsent, type Unsent } from './messages.ts';
import { Scroller } from './scroller.ts';

const FLAG_ICON = 'M6 21V4h12l-2.5 4.5L18 13H6';
/** The most messages that are drawn at once. Earlier and Later move by half, so those in sight stay. */
const MOST_DRAWN = 200;
const STEP = MOST_DRAWN / 2;

/** The inside of the chat, which is the same in a sheet and beside the board. */
@customElement('online-chat')
export class ChatPanel extends AppElement {
  @property({ attribute: false }) game: WordsSummary;
  @property({ attribute: false }) isOffline = false;
  readonly announcer = new Announcer(this);
  /** The first message that was unread when the panel opened. */
  @state() private firstNew?: number;
  /** The number of the first message that is drawn. */
  @state() private first = 1;
  @state() private error?: unknown;
  readonly #client: WordsClient;
  readonly #composer: Composer;
  readonly #scroller = new Scroller(this, () => this.#hasLater);
  readonly #loadingEarlier = new AsyncAction(this);
  /** Nothing counts as read until the panel has been scrolled to where it should open. */
  #isPlaced = false;

  /** The draft stays with the first `game`, even while the panel shows another's messages. */
  constructor(
    private readonly online: OnlineApp,
    game: WordsSummary,
  ) {
    super(online.app);
    const { client } = online;
    this.game = game;
    this.#client = client;
    this.#composer = new Composer(this, game.id, (text) => void this.#say(text));
    this.watch(client);
    // The messages may come into sight with the tab.
    this.watch(document, 'visibilitychange');
  }

  get #messages(): readonly ChatMessage[] {
    return this.#client.chat.messages(this.game.id);
  }

  /** Only the player who made a block is told of it. */
  get #blockedSeats(): number[] {
    const { game } = this;
    return otherSeats(game).filter((seat) => this.#client.blocks.has(game.playerIds?.[seat]));
  }

  /** Whether every opponent has been deleted, so that nobody would read a message. */
  get #isAlone(): boolean {
    const { game } = this;
    return otherSeats(game).every((seat) => game.playerIds?.[seat] === null);
  }

  get #latest(): number {
    return this.#messages.at(-1)?.number ?? 0;
  }

  get #hasLater(): boolean {
    return this.#latest >= this.first + MOST_DRAWN;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.className = 'chat';
    this.#isPlaced = false;
  }

  /** Call once the panel is on screen. */
  async showFirstUnread(): Promise<void> {
    const { chat, seat } = this.game;
    const isUnread = (message: ChatMessage): boolean =>
      message.number > chat.read && message.seat !== seat && message.text !== '';
    this.firstNew = this.#messages.find(isUnread)?.number;
    this.#scroller.isAtEnd = this.firstNew === undefined;
    this.first = (this.firstNew ?? 1) - STEP;
    this.error = undefined;
    await this.updateComplete;
    this.#scroller.start(this.querySelector('.first-new'));
    this.#isPlaced = true;
    // On a phone, a keyboard would cover what the player came to read.
    if (matchMedia('(pointer: fine)').matches) this.#composer.focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('game') && changed.get('game')?.id !== this.game.id) {
      this.firstNew = undefined;
      this.#scroller.isAtEnd = true;
    }
    if (isUnreachable(this.error) && !this.#client.identity.isCutOff) this.error = undefined;
    const firstAtEnd = this.#latest - MOST_DRAWN + 1;
    const first = this.#scroller.isAtEnd ? firstAtEnd : Math.min(this.first, firstAtEnd);
    this.first = Math.max(first, this.#messages[0]?.number ?? 1);
  }

  protected override render(): TemplateResult {
    const { game, error } = this;
    const { muted, unread } = game.chat;
    const others = this.isOffline
      ? html`<span class="outage">${msg('Offline')}</span>`
      : otherSeats(game).map((seat) => renderPresence(game, seat));
    const toEnd = html`<button class="primary to-end" @click=${() => this.#showEnd()}>${unread > 0 ? msg('New messages') : msg('Latest messages')}</button>`;
    const toggleMute = (): unknown => this.#runOrShowError(this.#client.chat.mute(game.id, !muted));
    const report = html`<button class="round" aria-label=${msg('Block or report')} title=${msg('Block or report')} @click=${() => this.online.openBlockOrReportIn(game)}>${icon(FLAG_ICON)}</button>`;
    return html`<div class="chat-top">
        <p>${others}</p>
        <label>${msg('Mute')} <input type="checkbox" role="switch" .checked=${live(muted)} @change=${toggleMute} /></label>
        ${opponentsWithIds(game).length > 0 ? report : nothing}
      </div>
      <div class="chat-middle">
        <div ${ref(this.#scroller.window)} class="chat-history" role="group" aria-label=${msg('Messages')} tabindex="0" @scroll=${() => this.#scroller.onScroll()}>
          <div>${this.#renderHistory()}</div>
        </div>
        ${this.#hasLater || (unread > 0 && !this.#scroller.isAtEnd) ? toEnd : nothing}
      </div>
      ${error ? html`<p class="refusal" role="alert">${explain(error)}</p>` : nothing}
      ${this.#renderBlocked()} ${this.#isAlone ? nothing : this.#composer.render()} ${this.announcer.render()}`;
  }

  protected override updated(): void {
    const { id, chat } = this.game;
    const isOnTop = (this.app.router.topSheet ?? document).contains(this);
    const isSeen = this.#isPlaced && !document.hidden && isOnTop && this.#scroller.isAtEnd;
    if (isSeen && chat.unread > 0 && this.#latest >= chat.last) this.#client.chat.markRead(id);
  }

  #renderBlocked(): unknown {
    const seats = this.#blockedSeats;
    if (seats.length === 0) return nothing;
    const names = joinNames(namesAt(this.game, seats));
    return html`<p class="chat-blocked wrap-anywhere">${msg(str`You have blocked ${names}, so you do not see each other’s messages.`)}</p>`;
  }

  #renderHistory(): TemplateResult {
    const { game, first } = this;
    const messages = this.#messages.filter(
      ({ number, text }) => text !== '' && number >= first && number < first + MOST_DRAWN,
    );
    const unsent = this.#client.chat.unsent(game.id);
    const isNew = game.chat.last === 0 && this.#blockedSeats.length === 0 && !this.#isAlone;
    const none = isNew ? msg('No messages yet. Say hello!') : msg('No messages.');
    if (messages.length + unsent.length === 0 && first === 1 && !this.#hasLater)
      return html`<p class="chat-empty">${game.chat.last > this.#latest ? msg('The messages have yet to load.') : none}</p>`;
    const earlier = html`<button class="inline" aria-busy=${this.#loadingEarlier.isBusy} @click=${() => this.#showEarlier()}>${msg('Earlier messages')}</button>`;
    const later = html`<button class="inline later" @click=${() => this.#showLater()}>${msg('Later messages')}</button>`;
    const actions = {
      edit: (message: Unsent) => this.#takeBack(message),
      discard: (message: Unsent) => this.#discard(message),
    };
    return html`${first > 1 ? earlier : nothing}
      <ol>
        ${renderMessages(game, messages, { now: this.#client.now(), firstNew: this.firstNew })}
        ${this.#hasLater ? nothing : renderUnsent(unsent, this.isOffline, actions)}
      </ol>
      ${this.#hasLater ? later : nothing}`;
  }

  #showEnd(): void {
    this.#scroller.showEnd();
    this.#scroller.window.value?.focus();
  }

  async #say(text: string): Promise<void> {
    this.firstNew = undefined;
    this.#scroller.showEnd();
    if (!(await this.#runOrShowError(this.#client.chat.say(this.game.id, text)))) this.#composer.add(text);
  }

  #showEarlier(): Promise<void> {
    // The button moves out of sight, or goes.
    this.#scroller.window.value?.focus();
    return this.#loadingEarlier.run(async () => {
      const { first, game } = this;
      const isFetched = first > (this.#messages[0]?.number ?? 1);
      if (isFetched || (await this.#runOrShowError(this.#client.chat.loadEarlier(game.id))))
        this.first = first - STEP;
    });
  }

  #showLater(): void {
    this.#scroller.window.value?.focus();
    this.first += STEP;
  }

  #takeBack(message: Unsent): void {
    this.#composer.add(message.text);
    this.#discard(message);
  }

  #discard({ key }: Unsent): void {
    this.#composer.focus();
    this.#client.chat.discard(key);
  }

  /** Resolves to whether the work was done, and shows the cause if it was not. */
  async #runOrShowError(work: Promise<void>): Promise<boolean> {
    this.error = await work.then(
      () => undefined,
      (error: unknown) => error,
    );
    // The switch goes back if muting failed as it did before.
    this.requestUpdate();
    return !this.error;
  }
}
