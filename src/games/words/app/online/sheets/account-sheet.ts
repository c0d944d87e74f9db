import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { urlOf } from '../../../../../app/addresses.ts';
import { formatDay } from '../../../../../app/kit/format.ts';
import { ask, type Question } from '../../../../../app/kit/question-sheet.ts';
import { Copier } from '../../../../../app/kit/share-sheet.ts';
import type { Device, SignInLink } from '../../../../../online/protocol.ts';
import { signInAddress } from '../../routes.ts';
import type { OnlineApp } from '../interfaces.ts';
import { OnlineSheet } from './online-sheet.ts';

function signOutQuestion({ current, label }: Device, isOnly: boolean): Question {
  if (isOnly) {
    const text =
      'There is no password, so you could never open your online games again. To keep them, add another device first.';
    return { heading: 'Sign out your only device?', text, yes: 'Sign out for good', no: 'Cancel' };
  }
  const text = `${current ? 'This device' : label || 'That device'} will need a new link to open your online games.`;
  return { heading: 'Sign out?', text, yes: 'Sign out', no: 'Cancel' };
}

@customElement('online-account-sheet')
export class AccountSheet extends OnlineSheet {
  readonly heading = 'Account';
  @state() private devices: readonly Device[] = [];
  @state() private isRenamed = false;

  protected override opened(): void {
    void this.action.run(() => this.#loadDevices());
  }

  protected override render(): TemplateResult {
    const { action } = this;
    const { player } = this.client.identity;
    if (!player) return html`<p role="alert">This device has been signed out.</p>`;
    const devices = html`<ul class="card devices">${this.devices.map((device) => this.#renderDevice(device))}</ul>`;
    return html`<form class="rename" @submit=${action.onSubmit((field) => this.#rename(field('name')))}>
        ${this.renderNameField(player.name)}
        <button>Rename</button>
        <small role="status">${this.isRenamed ? 'Renamed. ' : ''}Games already joined keep the old name.</small>
      </form>
      ${this.devices.length > 0 ? html`<section><h3>Devices</h3>${devices}</section>` : nothing}
      ${action.renderError()}
      <button class="primary large" @click=${() => action.run(() => this.#addDevice())}>Add a device</button>`;
  }

  #renderDevice(device: Device): TemplateResult {
    const label = device.label || 'A device';
    const about = device.current ? 'This device' : `Last used ${formatDay(device.used)}`;
    return html`<li class="line">
      <span class="wrap-anywhere"><bdi>${label}</bdi><small>${about}</small></span>
      <button aria-label="Sign out ${device.current ? 'this device' : label}" @click=${() => this.action.run(() => this.#signOut(device))}>
        Sign out
      </button>
    </li>`;
  }

  async #loadDevices(): Promise<void> {
    this.devices = (await this.client.identity.account()).devices;
  }

  async #rename(name: string): Promise<void> {
    this.isRenamed = false;
    await this.client.identity.rename(name);
    this.isRenamed = true;
  }

  async #addDevice(): Promise<void> {
    await this.#loadDevices();
    const link = await this.client.identity.createLink();
    await AddDeviceSheet.open(this.online, link, this.devices);
    await this.#loadDevices();
  }

  async #signOut(device: Device): Promise<void> {
    // Another device may have been signed out since the list was fetched.
    await this.#loadDevices();
    const isOnly = device.current && this.devices.length === 1;
    if (!(await ask(this.app, signOutQuestion(device, isOnly)))) return;
    await this.client.identity.signOut(device);
    if (device.current) return this.close();
    await this.#loadDevices();
    this.focusHeading();
  }
}

const CHECK_EVERY_MS = 3000;

/** Shows a one-time link that signs in another device. */
@customElement('online-add-device-sheet')
class AddDeviceSheet extends OnlineSheet {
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
      return html`<p role="alert" class="wrap-anywhere"><bdi>${this.added.label}</bdi> is now signed in.</p>`;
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
