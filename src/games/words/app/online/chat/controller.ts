import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { icon } from '../../../../../app/kit/icons.ts';
import { CROSS_ICON } from '../../../../../app/kit/sheet.ts';
import type { ChatMessage } from '../../../online/protocol.ts';
import { playNote, pluck } from '../../../workshop.ts';
import type { Announcer } from '../game/announcer.ts';
import { nameAt, type Place } from '../game/watched-game.ts';
import { badgeOf } from '../summary.ts';
import { ChatPanel } from './panel.ts';
import { ChatSheet } from './sheet.ts';

const CHAT_ICON = 'M7 5h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-5l-4.5 3.5V17H7a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3z';
const MUTED_ICON = `${CHAT_ICON}M3 3l18 18`;
const PREVIEW_MS = 5000;

/** With this much room, the chat stands beside the board. */
const ROOMY = matchMedia('(width >= 72rem) and (height >= 30rem) and (aspect-ratio >= 1.3)');

/** A game's chat: its button, where its panel opens, and the news of a message. */
export class Chat {
  readonly #place: Place;
  readonly #announcer: Announcer;
  readonly #panel: ChatPanel;
  readonly #button = createRef<HTMLButtonElement>();
  #isBeside = false;
  #sheet?: ChatSheet;
  /** The number of the last message that is no longer news. */
  #heard: number;
  #preview?: ChatMessage;
  #previewTimer?: number;

  constructor(place: Place, announcer: Announcer) {
    this.#place = place;
    this.#announcer = announcer;
    this.#panel = new ChatPanel(place);
    this.#heard = place.game.chat.last;
    const { signal } = place;
    ROOMY.addEventListener('change', () => this.#move(), { signal });
    signal.addEventListener('abort', () => {
      this.#sheet?.close();
      this.#showPreview(undefined);
    });
  }

  get #isOpen(): boolean {
    return this.#isBeside || this.#sheet?.signal.aborted === false;
  }

  follow(): void {
    const { online, game } = this.#place;
    const known = Math.max(this.#heard, game.chat.read);
    const messages = online.messages(game.id);
    const news = messages.findLast(({ number, seat }) => number > known && seat !== game.seat);
    this.#heard = Math.max(known, messages.at(-1)?.number ?? 0);
    if (news && !game.chat.muted) this.#tell(news);
    if (this.#isOpen) this.#panel.update();
  }

  renderButton(): TemplateResult {
    const { muted, unread } = this.#place.game.chat;
    const count = muted ? 0 : unread;
    const label = ['Chat', muted && 'muted', count && `${count} unread`].filter(Boolean).join(', ');
    return html`<button
      ${ref(this.#button)}
      class="round chat-button"
      aria-label=${label}
      title="Chat"
      aria-haspopup=${ROOMY.matches ? nothing : 'dialog'}
      aria-expanded=${ROOMY.matches ? this.#isBeside : nothing}
      @click=${() => (this.#isBeside ? this.#closeBeside() : this.#open())}
    >
      ${icon(muted ? MUTED_ICON : CHAT_ICON)}
      ${count > 0 ? html`<span class="count">${badgeOf(count)}</span>` : nothing}
    </button>`;
  }

  renderPreview(): unknown {
    const { game } = this.#place;
    const message = this.#preview;
    if (!message || game.chat.muted || message.number <= game.chat.read) return nothing;
    return html`<button class="chat-preview" @click=${() => this.#open()}>
      <bdi>${nameAt(game, message.seat)}</bdi> <span dir="auto">${message.text}</span>
    </button>`;
  }

  renderBeside(): unknown {
    if (!this.#isBeside) return nothing;
    const onKey = ({ key, isComposing }: KeyboardEvent): unknown =>
      key === 'Escape' && !isComposing && this.#closeBeside();
    return html`<section class="chat-beside" aria-label="Chat" @keydown=${onKey}>
      <div class="sheet-top">
        <h2>Chat</h2>
        <button class="round" aria-label="Close chat" @click=${() => this.#closeBeside()}>${icon(CROSS_ICON)}</button>
      </div>
      ${this.#panel.element}
    </section>`;
  }

  async #open(): Promise<void> {
    if (this.#isOpen) return;
    this.#showPreview(undefined);
    this.#isBeside = ROOMY.matches;
    this.#place.refresh();
    // The shell draws in the microtask that was just queued.
    if (this.#isBeside) await Promise.resolve();
    else {
      this.#sheet = new ChatSheet(this.#place.words.services, this.#panel.element);
      await this.#sheet.open();
    }
    this.#panel.enter();
  }

  #closeBeside(): void {
    this.#isBeside = false;
    this.#button.value?.focus();
    this.#place.refresh();
  }

  /** A sheet suits any window, but the place beside the board goes when the room does. */
  #move(): void {
    this.#place.refresh();
    if (!this.#isBeside) return;
    const wasInUse = this.#panel.element.matches(':focus-within');
    this.#closeBeside();
    if (wasInUse) void this.#open();
  }

  #tell(message: ChatMessage): void {
    const { game, words } = this.#place;
    if (document.hidden) return;
    // A sheet makes the screen's own live region inert.
    const announcer = this.#isOpen ? this.#panel.announcer : this.#announcer;
    announcer.say(`${nameAt(game, message.seat)} says: ${message.text}`);
    if (words.services.settings.get('sound') === 'on') [pluck(8, 0, 0.08), pluck(10, 0.07)].forEach(playNote);
    if (!this.#isOpen) this.#showPreview(message);
  }

  #showPreview(message: ChatMessage | undefined): void {
    clearTimeout(this.#previewTimer);
    this.#preview = message;
    if (!message) return;
    this.#previewTimer = window.setTimeout(() => {
      this.#preview = undefined;
      this.#place.refresh();
    }, PREVIEW_MS);
  }
}
