import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { icon } from '../../../../../app/kit/icons.ts';
import { msg, plural } from '../../../../../app/text.ts';
import { LONGEST_MESSAGE } from '../../../../../online/protocol.ts';
import { readDraft, writeDraft } from '../game/drafts.ts';

const SEND_ICON = 'M12 19V5M6 11l6-6 6 6';
/** The characters left are shown from this many. */
const NEAR_LIMIT = 100;
/** Safari ends a composition before the Enter that ended it, which it marks only with this code. */
const IME_KEY_CODE = 229;

/** Where a message is written. One that is too long is kept whole, and not sent. */
export class Composer {
  readonly #field = Object.assign(document.createElement('textarea'), {
    rows: 1,
    dir: 'auto',
    enterKeyHint: 'send',
  });

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly id: string,
    private readonly onSend: (text: string) => void,
  ) {
    this.#field.value = readDraft('chat', id);
    this.#field.setAttribute('aria-describedby', 'chat-limit');
    this.#field.addEventListener('input', () => this.#onEdit());
    this.#field.addEventListener('keydown', (event) => this.#onKey(event));
  }

  get #text(): string {
    return this.#field.value.trim();
  }

  get #room(): number {
    return LONGEST_MESSAGE - [...this.#text].length;
  }

  get #canSend(): boolean {
    return this.#text !== '' && this.#room >= 0;
  }

  focus(): void {
    this.#field.focus();
  }

  /** Puts a text back, after anything written since. */
  add(text: string): void {
    this.#field.value = [this.#text, text].filter(Boolean).join('\n');
    this.#onEdit();
  }

  render(): TemplateResult {
    const room = this.#room;
    const limit =
      room < 0
        ? plural(msg('{count} character too many | {count} characters too many'), { count: -room })
        : plural(msg('{count} character left | {count} characters left'), { count: room });
    Object.assign(this.#field, { placeholder: msg('Message'), ariaLabel: msg('Your message') });
    // Pressing the button must not take the focus, or a phone would put its keyboard away.
    return html`<div class="composer">
      <p id="chat-limit" class=${room < 0 ? 'over' : ''} aria-live=${room <= 0 ? 'polite' : 'off'}>${room <= NEAR_LIMIT ? limit : ''}</p>
      <div class="growing" data-text=${this.#field.value}>${this.#field}</div>
      <button
        class="round primary"
        aria-label=${msg('Send')}
        aria-disabled=${!this.#canSend}
        @mousedown=${(event: Event) => event.preventDefault()}
        @click=${() => this.#send()}
      >${icon(SEND_ICON)}</button>
    </div>`;
  }

  #onKey(event: KeyboardEvent): void {
    const isComposing = event.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key !== 'Enter' || event.shiftKey || isComposing) return;
    event.preventDefault();
    this.#send();
  }

  #send(): void {
    if (!this.#canSend) return;
    const text = this.#text;
    this.#field.value = '';
    this.onSend(text);
    this.#onEdit();
  }

  #onEdit(): void {
    writeDraft('chat', this.id, this.#field.value);
    this.host.requestUpdate();
  }
}
