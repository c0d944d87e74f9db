import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Copier } from '../../../../../app/kit/share-sheet.ts';
import { urlOf } from '../../../../../app/links.ts';
import type { Device, SignInLink } from '../../../../../online/protocol.ts';
import { signInAddress } from '../../routes.ts';
import type { OnlineApp } from '../online-app.ts';
import { OnlineSheet } from './online-sheet.ts';

const CHECK_EVERY_MS = 3000;

/** Shows a one-time link that signs in another device. */
@customElement('online-add-device-sheet')
export class AddDeviceSheet extends OnlineSheet {
  readonly heading = 'Add a device';
  override readonly canReopen = false;
  @state() private added?: Device;
  @state() private hasExpired = false;
  readonly #url: string;
  /** By this device's clock. */
  readonly #expires: number;
  readonly #copier = new Copier(this);

  constructor(
    online: OnlineApp,
    { code, expires }: SignInLink,
    private readonly known: readonly Device[],
  ) {
    super(online);
    this.#url = urlOf(signInAddress(code));
    this.#expires = Date.now() + (expires - this.client.now());
  }

  protected override opened(): void {
    const timer = setInterval(() => void this.#check(), CHECK_EVERY_MS);
    this.signal.addEventListener('abort', () => clearInterval(timer));
  }

  protected override render(): TemplateResult {
    const url = this.#url;
    if (this.added)
      return html`<p role="alert" class="names"><bdi>${this.added.label}</bdi> is now signed in.</p>`;
    if (this.hasExpired) return html`<p role="alert">The link has expired. Go back to make another.</p>`;
    const until = new Date(this.#expires).toLocaleTimeString('en-GB', { timeStyle: 'short' });
    return html`<p>Open this link on your other device, or paste it into Words online there.</p>
      <textarea readonly rows="3" aria-label="Sign-in link" .value=${url}></textarea>
      <small>It works once, until ${until}. Whoever uses it plays as you, so send it to nobody else.</small>
      <div class="pair">${this.#copier.renderButtons({ url }, url)}</div>
      ${this.#copier.renderStatus()}`;
  }

  async #check(): Promise<void> {
    this.hasExpired = Date.now() >= this.#expires;
    if (this.added || this.hasExpired || document.hidden) return;
    const account = await this.client.identity.account().catch(() => undefined);
    this.added = account?.devices.find(({ id }) => !this.known.some((device) => device.id === id));
    if (this.added) this.focusHeading();
  }
}
