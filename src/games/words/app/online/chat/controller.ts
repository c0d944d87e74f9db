import { html, nothing, type ReactiveController } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { App } from '../../../../../app/app.ts';
import { CROSS_ICON, icon } from '../../../../../app/kit/icons.ts';
import { Sheet } from '../../../../../app/kit/sheet.ts';
import { msg, plural, str } from '../../../../../app/text.ts';
import type { ChatMessage } from '../../../../../online/protocol.ts';
import { playNote, pluck } from '../../../../../ui/sound.ts';
import type { WordsSummary } from '../../../rules/online-game.ts';
import { renderVerbatim } from '../../summary.ts';
import type { ShownGame } from '../interfaces.ts';
import { badgeOf, gameBefore, nameAt } from '../summary.ts';
import { ChatPanel } from './panel.ts';

const CHAT_ICON = 'M7 5h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-5l-4.5 3.5V17H7a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3z';
const MUTED_ICON = `${CHAT_ICON}M3 3l18 18`;
const PREVIEW_MS = 5000;

/** With this much room, the chat stands beside the board. */
const ROOMY = matchMedia('(width >= 72rem) and (height >= 30rem) and (aspect-ratio >= 1.3)');

/** A game's chat: its button, where its panel opens, and how the player learns of a new message. */
export class ChatController implements ReactiveController {
  readonly #panel: ChatPanel;
  /** The game whose chat this is. A game has none until it begins, so a rematch has that of the game before. */
  #game: WordsSummary;
  #isBeside = false;
  /** The number of the last message that is no longer new. */
  #lastSeen: number;
  #preview?: ChatMessage;
  #previewTimer?: number;

  constructor(private readonly screen: ShownGame) {
    this.#panel = new ChatPanel(screen.online, screen.game);
    this.#game = screen.game;
    this.#lastSeen = screen.game.chat.last;
    screen.addController(this);
    screen.listen(ROOMY, 'change', () => this.#onResize());
  }

  hostConnected(): void {
    const { online, game, signal } = this.screen;
    const before = game.status === 'waiting' && gameBefore(game, online.client);
    if (before) online.client.watch(before.id, signal);
  }

  hostUpdate(): void {
    const { online, game: shown, isOffline } = this.screen;
    const game = (shown.status === 'waiting' && gameBefore(shown, online.client)) || shown;
    // Its writer may just have been blocked.
    if (game.chat.edition !== this.#game.chat.edition) this.#preview = undefined;
    if (game.id !== this.#game.id) {
      this.#lastSeen = game.chat.last;
      this.#preview = undefined;
    }
    this.#game = game;
    Object.assign(this.#panel, { game, isOffline });
    const known = Math.max(this.#lastSeen, game.chat.read);
    const messages = online.client.chat.messages(game.id);
    const latest = messages.findLast(
      ({ number, seat, text }) => number > known && seat !== game.seat && text !== '',
    );
    this.#lastSeen = Math.max(known, messages.at(-1)?.number ?? 0);
    if (latest && !game.chat.muted && !document.hidden) this.#announce(latest);
  }

  hostDisconnected(): void {
    this.#panel.closest<ChatSheet>('online-chat-sheet')?.close();
    this.#setPreview(undefined);
  }

  renderButton(): unknown {
    if (this.#game.status === 'waiting') return nothing;
    const { muted, unread } = this.#game.chat;
    const count = muted ? 0 : unread;
    let label = muted ? msg('Chat, muted') : msg('Chat');
    if (count > 0) label = plural(msg('Chat, {count} unread | Chat, {count} unread'), { count });
    return html`<button
      class="round chat-button"
      aria-label=${label}
      title=${msg('Chat')}
      aria-haspopup=${ROOMY.matches ? nothing : 'dialog'}
      aria-expanded=${ROOMY.matches ? this.#isBeside : nothing}
      @click=${() => (this.#isBeside ? this.#closeBeside() : this.#open())}
    >
      ${icon(muted ? MUTED_ICON : CHAT_ICON)}
      ${count > 0 ? html`<span class="count">${badgeOf(count)}</span>` : nothing}
    </button>`;
  }

  renderPreview(): unknown {
    const game = this.#game;
    const message = this.#preview;
    if (!message || game.chat.muted || message.number <= game.chat.read) return nothing;
    return html`<button class="chat-preview" @click=${() => this.#open()}>
      ${renderVerbatim(nameAt(game, message.seat))} <span dir="auto">${message.text}</span>
    </button>`;
  }

  renderBeside(): unknown {
    if (!this.#isBeside) return nothing;
    const onKey = ({ key, isComposing }: KeyboardEvent): unknown =>
      key === 'Escape' && !isComposing && this.#closeBeside();
    return html`<section class="chat-beside" aria-label=${msg('Chat')} @keydown=${onKey}>
      <div class="sheet-top">
        <h2>${msg('Chat')}</h2>
        <button class="round" aria-label=${msg('Close chat')} @click=${() => this.#closeBeside()}>${icon(CROSS_ICON)}</button>
      </div>
      ${this.#panel}
    </section>`;
  }

  async #open(): Promise<void> {
    const { screen } = this;
    const { app } = screen.online;
    if (this.#panel.isConnected) return;
    this.#setPreview(undefined);
    if (!ROOMY.matches) return ChatSheet.open(app, this.#panel);
    this.#isBeside = true;
    await screen.updateComplete;
    await this.#panel.showFirstUnread();
  }

  #closeBeside(): void {
    this.#isBeside = false;
    this.screen.querySelector<HTMLElement>('.chat-button')?.focus();
    this.screen.requestUpdate();
  }

  /** A sheet suits any window, but the place beside the board goes when the room does. */
  async #onResize(): Promise<void> {
    const wasInUse = this.#isBeside && this.#panel.matches(':focus-within');
    if (this.#isBeside) this.#closeBeside();
    this.screen.requestUpdate();
    await this.screen.updateComplete;
    if (wasInUse) await this.#open();
  }

  #announce(message: ChatMessage): void {
    const { online } = this.screen;
    const isOpen = this.#panel.isConnected;
    // A sheet makes the screen's own live region inert.
    const { announcer } = isOpen ? this.#panel : this.screen;
    const name = nameAt(this.#game, message.seat);
    const { text } = message;
    announcer.say(msg(str`${name} says: ${text}`));
    if (online.app.settings.get('sound') === 'on') [pluck(8, 0, 0.08), pluck(10, 0.07)].forEach(playNote);
    if (!isOpen) this.#setPreview(message);
  }

  #setPreview(message: ChatMessage | undefined): void {
    clearTimeout(this.#previewTimer);
    this.#preview = message;
    if (message) this.#previewTimer = window.setTimeout(() => this.#setPreview(undefined), PREVIEW_MS);
    this.screen.requestUpdate();
  }
}

/** The chat on a small screen. It keeps to the part of the window that a keyboard leaves. */
@customElement('online-chat-sheet')
class ChatSheet extends Sheet {
  readonly heading = msg('Chat');
  // By then its panel may be beside the board, or belong to a screen that has gone.
  override readonly canReopen = false;

  constructor(
    app: App,
    private readonly panel: ChatPanel,
  ) {
    super(app);
    const viewport = visualViewport;
    if (viewport)
      for (const type of ['resize', 'scroll']) this.listen(viewport, type, () => this.#fit(viewport));
  }

  protected override opened(): void {
    void this.panel.showFirstUnread();
  }

  protected override render(): ChatPanel {
    return this.panel;
  }

  /** A phone's keyboard covers the page without resizing it. So does a pinch, which must be left alone. */
  #fit({ height, offsetTop, scale }: VisualViewport): void {
    const isPinched = scale > 1.01;
    const below = document.documentElement.clientHeight - height - offsetTop;
    this.dialog.style.setProperty('--above', `${isPinched ? 0 : offsetTop}px`);
    this.dialog.style.setProperty('--below', `${isPinched ? 0 : Math.max(below, 0)}px`);
  }
}
