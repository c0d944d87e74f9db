import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { urlOf } from '../../../../../app/addresses.ts';
import { formatDay } from '../../../../../app/kit/format.ts';
import { FORWARD_ICON, icon } from '../../../../../app/kit/icons.ts';
import { ask, type Question } from '../../../../../app/kit/question-sheet.ts';
import { Copier } from '../../../../../app/kit/share-sheet.ts';
import { adoptStyles } from '../../../../../app/kit/sheet.ts';
import { locale, msg, str } from '../../../../../app/text.ts';
import type { RecoveryMethods } from '../../../../../online/account-protocol.ts';
import type { Device, SignedIn, SignInLink } from '../../../../../online/protocol.ts';
import { signInAddress } from '../../routes.ts';
import styles from '../account/account.css?inline';
import { askIfOnlyDevice } from '../account/only-device-sheet.ts';
import { methodsHeld } from '../account/recovery-methods.ts';
import type { OnlineApp } from '../interfaces.ts';
import { renderNameField } from './sign-up-form.ts';
import { SignedInSheet } from './signed-in-sheet.ts';

adoptStyles(styles);

function describeSignOut({ current, label }: Device): string {
  if (current) return msg('This device will have to sign in again to open your online games.');
  return label
    ? msg(str`${label} will have to sign in again to open your online games.`)
    : msg('That device will have to sign in again to open your online games.');
}

function signOutQuestion(device: Device): Question {
  return {
    heading: msg('Sign out?'),
    text: describeSignOut(device),
    yes: msg('Sign out'),
    no: msg('Cancel'),
  };
}

function describeUse({ current, confirmed, used }: Device): string {
  if (current) return msg('This device');
  const day = formatDay(used);
  return confirmed ? msg(str`Last used ${day}`) : msg('Not seen since it signed in');
}

/** Its line is there from the start, so that the buttons below do not move when the server answers. */
function describeRecovery(methods: RecoveryMethods | undefined): unknown {
  if (!methods) return html`&nbsp;`;
  const { hasPasskey, hasCode } = methodsHeld(methods);
  if (hasPasskey) return hasCode ? msg('Passkey and recovery code') : msg('Passkey');
  return hasCode ? msg('Recovery code') : html`<span class="warning">${msg('Not set up')}</span>`;
}

function describeNotifying(isOn: boolean): string {
  return isOn
    ? msg('On', { id: 'notifications-on', desc: 'Under "Notifications".' })
    : msg('Off', { id: 'notifications-off', desc: 'Under "Notifications".' });
}

/** A line that leads to another sheet. */
function renderPage(label: string, open: () => unknown, note?: unknown): TemplateResult {
  return html`<li><button @click=${open}>
    <span>${label} ${note ? html`<small>${note}</small>` : nothing}</span>${icon(FORWARD_ICON)}
  </button></li>`;
}

@customElement('online-account-sheet')
export class AccountSheet extends SignedInSheet {
  readonly heading = msg('Account');
  @state() private isRenamed = false;
  /** It is apart from `action`, so that the buttons work while it loads. */
  readonly #devices = this.load(async () => (await this.client.identity.account()).devices);
  readonly #recovery = this.load(() => this.client.identity.recoveryMethods());

  constructor(online: OnlineApp) {
    super(online);
    this.watch(online.push);
  }

  protected renderSignedIn(player: SignedIn): TemplateResult {
    const { action } = this;
    return html`<form class="rename" @submit=${action.onSubmit((field) => this.#rename(field('name')))}>
        ${renderNameField(player.name)}
        <button>${msg('Rename')}</button>
        <small role="status">${this.isRenamed ? msg('Renamed. Games already joined keep the old name.') : msg('Games already joined keep the old name.')}</small>
      </form>
      ${this.#renderPages()}
      <button class="large" @click=${() => action.run(() => this.#addDevice())}>${msg('Add a device')}</button>
      ${action.renderError()}
      <section><h3>${msg('Devices')}</h3>${this.#renderDevices()}</section>`;
  }

  #renderPages(): TemplateResult {
    const { online } = this;
    const setUpRecovery = (): unknown => online.openRecovery().then(() => this.#recovery.run());
    return html`<ul class="card account-pages">
      ${renderPage(msg('Account recovery'), setUpRecovery, describeRecovery(this.#recovery.value))}
      ${renderPage(msg('Notifications'), () => online.openNotifications(), describeNotifying(online.push.isOn))}
      ${renderPage(msg('Your rating'), () => online.openRatings())}
      ${renderPage(msg('Blocked players'), () => online.openBlocked())}
      ${renderPage(msg('Your data'), () => online.openData(), msg('Download or delete'))}
    </ul>`;
  }

  #renderDevices(): unknown {
    const { value: devices, error } = this.#devices;
    if (devices) {
      const ownFirst = devices.toSorted((first, second) => Number(second.current) - Number(first.current));
      return html`<ul class="card devices">${ownFirst.map((each) => this.#renderDevice(each))}</ul>`;
    }
    if (error) return this.renderLoadFailure(error, this.#devices);
    return html`<p class="status">${msg('Loading…')}</p>`;
  }

  #renderDevice(device: Device): TemplateResult {
    const label = device.label || msg('A device');
    return html`<li class="line">
      <span class="wrap-anywhere"><bdi>${label}</bdi><small>${describeUse(device)}</small></span>
      <button aria-label=${device.current ? msg('Sign out this device') : msg(str`Sign out ${label}`)} @click=${() => this.action.run(() => this.#signOut(device))}>
        ${msg('Sign out')}
      </button>
    </li>`;
  }

  async #rename(name: string): Promise<void> {
    this.isRenamed = false;
    await this.client.identity.rename(name);
    this.isRenamed = true;
  }

  async #addDevice(): Promise<void> {
    const { identity } = this.client;
    const [{ devices }, link] = await Promise.all([identity.account(), identity.createLink()]);
    if (this.signal.aborted) return;
    await AddDeviceSheet.open(this.online, link, devices);
    void this.#devices.run();
  }

  async #signOut(device: Device): Promise<void> {
    const { identity } = this.client;
    const answer = device.current ? await askIfOnlyDevice(this.online, 'sign out', this.signal) : undefined;
    // The question may have led to setting it up.
    if (answer === 'cancelled') return this.#recovery.run();
    const isAgreed = answer === 'agreed' || (await ask(this.app, signOutQuestion(device)));
    if (!isAgreed || !this.player) return;
    await identity.signOut(device);
    if (device.current) return this.close();
    this.focusHeading();
    void this.#devices.run();
  }
}

const CHECK_EVERY_MS = 3000;

/** Shows a one-time link that signs in another device. */
@customElement('online-add-device-sheet')
class AddDeviceSheet extends SignedInSheet {
  readonly heading = msg('Add a device');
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

  protected renderSignedIn(): TemplateResult {
    const url = this.#url;
    if (this.added) {
      const device = html`<bdi>${this.added.label}</bdi>`;
      return html`<p role="alert" class="wrap-anywhere">${msg(html`${device} is now signed in.`)}</p>`;
    }
    if (this.hasExpired)
      return html`<p role="alert">${msg('The link has expired. Go back to make another.')}</p>`;
    const until = new Date(this.#expires).toLocaleTimeString(locale(), { timeStyle: 'short' });
    return html`<p>${msg('Open this link on your other device, or paste it into Words online there.')}</p>
      <textarea readonly rows="3" dir="ltr" aria-label=${msg('Sign-in link')} .value=${url}></textarea>
      <small>${msg(str`It works once, until ${until}. Whoever uses it plays as you, so send it to nobody else.`)}</small>
      <div class="pair">${this.#copier.renderButtons({ url }, url)}</div>
      ${this.#copier.renderStatus()}`;
  }

  async #check(): Promise<void> {
    this.hasExpired = Date.now() >= this.#expires;
    if (this.added || this.hasExpired || document.hidden) return;
    const account = await this.client.identity.account().catch(() => undefined);
    const isNew = ({ id }: Device): boolean => !this.known.some((device) => device.id === id);
    this.added = account?.devices.find((device) => device.confirmed && isNew(device));
    if (this.added) this.focusHeading();
  }
}
