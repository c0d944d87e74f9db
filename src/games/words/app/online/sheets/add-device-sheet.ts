import { html, nothing, type TemplateResult } from 'lit';
import { copyOrSelect, NOT_COPIED } from '../../../../../app/kit/clipboard.ts';
import type { Device, SignInLink } from '../../../online/protocol.ts';
import type { Lobby } from '../lobby.ts';
import { OnlineSheet } from './forms.ts';

const LOOK_EVERY_MS = 3000;

/** Shows a one-time link that signs in another device. */
export class LinkSheet extends OnlineSheet {
  protected readonly heading = 'Add a device';
  readonly #url: string;
  /** By this device's clock. */
  readonly #expires: number;
  #status = '';
  #added?: Device;

  constructor(lobby: Lobby, { code, expires }: SignInLink, known: readonly Device[]) {
    super(lobby);
    this.#url = `${location.origin}${location.pathname}#/words/signin/${code}`;
    const leftMs = expires - this.online.now();
    this.#expires = Date.now() + leftMs;
    const timer = setInterval(() => void this.#look(known), LOOK_EVERY_MS);
    this.signal.addEventListener('abort', () => clearInterval(timer));
  }

  protected content(): TemplateResult {
    if (this.#added)
      return html`<p role="alert" class="names"><bdi>${this.#added.label}</bdi> is now signed in.</p>`;
    if (Date.now() >= this.#expires)
      return html`<p role="alert">The link has expired. Go back to make another.</p>`;
    const until = new Date(this.#expires).toLocaleTimeString('en-GB', { timeStyle: 'short' });
    const canShare = 'share' in navigator;
    const send = (): unknown => navigator.share({ url: this.#url }).catch(() => {});
    return html`<p>Open this link on your other device, or paste it into Words online there.</p>
      <textarea readonly rows="3" aria-label="Sign-in link" .value=${this.#url}></textarea>
      <small>It works once, until ${until}. Whoever uses it plays as you, so send it to nobody else.</small>
      <div class="pair">
        ${canShare ? html`<button class="primary" @click=${send}>Send</button>` : nothing}
        <button class=${canShare ? '' : 'primary'} @click=${() => this.#copy()}>Copy</button>
      </div>
      <p class="status" role="status">${this.#status}</p>`;
  }

  async #look(known: readonly Device[]): Promise<void> {
    if (!this.#added && !document.hidden && Date.now() < this.#expires) {
      const account = await this.online.identity.account().catch(() => undefined);
      this.#added = account?.devices.find(({ id }) => !known.some((device) => device.id === id));
      // The link and its buttons are about to go.
      if (this.#added) this.dialog.querySelector('h2')?.focus();
    }
    this.update();
  }

  async #copy(): Promise<void> {
    this.#status = (await copyOrSelect(this.#url, this.dialog.querySelector('textarea')))
      ? 'Copied.'
      : NOT_COPIED;
    this.update();
  }
}
