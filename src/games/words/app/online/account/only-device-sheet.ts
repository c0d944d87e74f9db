// The question before a device gives up a player whom no other device holds.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { msg } from '../../../../../app/text.ts';
import type { RecoveryMethods } from '../../../../../online/account-protocol.ts';
import type { OnlineApp } from '../interfaces.ts';
import { OnlineSheet } from '../sheets/online-sheet.ts';
import { canRecover, methodsHeld } from './recovery-methods.ts';

type Purpose = 'sign out' | 'switch';

/** It does not ask if another device is known to hold the player too. One that has never used its sign-in may not have got it. */
export async function askIfOnlyDevice(
  online: OnlineApp,
  purpose: Purpose,
  signal: AbortSignal,
): Promise<'agreed' | 'cancelled' | 'has-other-device'> {
  const { identity } = online.client;
  const [account, methods] = await Promise.all([identity.account(), identity.recoveryMethods()]).catch(
    () => [],
  );
  if (signal.aborted) return 'cancelled';
  if (account?.devices.some(({ current, confirmed }) => confirmed && !current)) return 'has-other-device';
  const sheet = new OnlyDeviceSheet(online, purpose, methods);
  await online.app.router.openSheet(sheet);
  return sheet.isAgreed ? 'agreed' : 'cancelled';
}

/** Without `methods`, the server could not be asked. */
function describeWayBack(methods: RecoveryMethods | undefined): string {
  if (!methods)
    return msg(
      'Your devices could not be checked. Without another one, a passkey or a recovery code, you could never open your online games again.',
    );
  const { hasPasskey, hasCode } = methodsHeld(methods);
  if (hasPasskey && hasCode) return msg('You will need your passkey or your recovery code to sign in again.');
  if (hasPasskey) return msg('You will need your passkey to sign in again.');
  if (hasCode) return msg('You will need your recovery code to sign in again.');
  return msg('You have no passkey or recovery code, so you could never open your online games again.');
}

@customElement('online-only-device-sheet')
class OnlyDeviceSheet extends OnlineSheet {
  readonly heading = msg('Sign out your only device?');
  isAgreed = false;
  @state() private methods?: RecoveryMethods;

  constructor(
    online: OnlineApp,
    private readonly purpose: Purpose,
    methods?: RecoveryMethods,
  ) {
    super(online);
    this.methods = methods;
  }

  /** Cancel is on the left, where a repeated press of the button that asked is likely to land. */
  protected override render(): TemplateResult {
    const { methods } = this;
    const isSwitch = this.purpose === 'switch';
    const isSafe = methods !== undefined && canRecover(methods);
    const isOffered = methods !== undefined && !isSafe;
    const offer = html`<button class="primary large" @click=${() => this.action.run(() => this.#setUp())}>${msg('Set up recovery first')}</button>`;
    const forGood = isSwitch ? msg('Switch for good') : msg('Sign out for good');
    const forNow = isSwitch ? msg('Switch player') : msg('Sign out');
    return html`<p role="status">
        ${isSwitch ? msg('Signing in as another player signs you out here.') : nothing} ${describeWayBack(methods)}
      </p>
      ${this.action.renderError()} ${isOffered ? offer : nothing}
      <div class="pair">
        <button class=${isOffered ? '' : 'primary'} @click=${() => this.close()}>${msg('Cancel')}</button>
        <button @click=${() => this.#agree()}>${isSafe ? forNow : forGood}</button>
      </div>`;
  }

  async #setUp(): Promise<void> {
    await this.online.openRecovery();
    this.methods = await this.client.identity.recoveryMethods();
    this.focusHeading();
  }

  #agree(): void {
    this.isAgreed = true;
    this.close();
  }
}
