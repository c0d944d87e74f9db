// Sending a link or copying a text.
import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { urlOf } from '../addresses.ts';
import type { App } from '../app.ts';
import { msg } from '../text.ts';
import { Sheet } from './sheet.ts';

/** Copies for an element. Where the browser refuses, the text is left selected in the element's `<textarea>`. */
export class Copier {
  /** What to tell the player of the last try. */
  status = '';
  isCopied = false;

  constructor(private readonly host: ReactiveElement) {}

  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#report(true, msg('Copied.'));
    } catch {
      const field = this.host.querySelector('textarea');
      if (field && !field.value.includes(text)) field.value = text;
      field?.focus();
      field?.select();
      this.#report(false, msg('This browser would not copy it. The text is selected for you.'));
    }
  }

  reset(): void {
    this.#report(false, '');
  }

  /** A button for the system's share sheet, where there is one, and a button that copies. */
  renderButtons(
    share: ShareData,
    copied: string,
    labels = { send: msg('Send'), copy: msg('Copy') },
  ): TemplateResult {
    const canShare = 'share' in navigator;
    const send = (): unknown => navigator.share(share).catch(() => {});
    return html`${canShare ? html`<button class="primary" @click=${send}>${labels.send}</button>` : nothing}
      <button class=${canShare ? '' : 'primary'} @click=${() => this.copy(copied)}>${labels.copy}</button>`;
  }

  renderStatus(): TemplateResult {
    return html`<p class="status" role="status">${this.status}</p>`;
  }

  #report(isCopied: boolean, status: string): void {
    this.isCopied = isCopied;
    this.status = status;
    this.host.requestUpdate();
  }
}

export interface Message {
  /** What the receiver will get to see or, without an address, why there is no link. */
  about: string;
  text: string;
  address?: string;
  /** Further ways to share it. */
  renderMore?(copier: Copier): unknown;
}

/** Shows what will be sent, and leaves it there to select where neither sharing nor the clipboard works. */
@customElement('share-sheet')
export class ShareSheet extends Sheet {
  readonly heading = msg('Share');
  readonly #copier = new Copier(this);

  constructor(
    app: App,
    private readonly message: Message,
  ) {
    super(app);
  }

  protected override render(): TemplateResult {
    const { about, text, address, renderMore } = this.message;
    return html`<p>${about}</p>
      ${address ? this.#renderLink(text, urlOf(address)) : nothing}
      ${this.#copier.renderStatus()}
      ${renderMore?.(this.#copier)}`;
  }

  #renderLink(text: string, url: string): TemplateResult {
    const whole = `${text}\n${url}`;
    return html`<textarea readonly rows="6" aria-label=${msg('Message')} .value=${whole}></textarea>
      <div class="pair">
        ${this.#copier.renderButtons({ text: whole }, whole)}
        <button @click=${() => this.#copier.copy(url)}>${msg('Copy link only')}</button>
      </div>`;
  }
}
