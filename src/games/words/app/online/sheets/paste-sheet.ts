// The ways in for a device that has no player, or none that the server knows.

import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ask } from '../../../../../app/kit/question-sheet.ts';
import { msg, str } from '../../../../../app/text.ts';
import { errorFrom } from '../../../../../core/coded-message.ts';
import { CODE_LENGTH, MALFORMED_CODE, parseRecoveryCode } from '../../../../../online/account-protocol.ts';
import { APP_URL } from '../../../../../online/signed-in.ts';
import { CUT_LINK, parsePasted } from '../../routes.ts';
import { askIfOnlyDevice } from '../account/only-device-sheet.ts';
import { canUsePasskeys, signInWithPasskey } from '../account/passkeys.ts';
import type { OnlineApp } from '../interfaces.ts';
import { OnlineSheet } from './online-sheet.ts';

/** Whether it is a recovery code with a few characters too many or too few. A sign-in link's code is longer. */
function isMistypedCode(text: string): boolean {
  const characters = text.replace(/[\s\p{Pd}]/gu, '');
  return /^[A-Za-z\d]+$/.test(characters) && Math.abs(characters.length - CODE_LENGTH) <= 4;
}

/** Takes a link, a code or a passkey. An app on an iPhone's home screen is never given the links that are tapped. */
@customElement('online-paste-sheet')
export class PasteSheet extends OnlineSheet {
  readonly #isSigningIn = !this.client.identity.player || this.client.identity.isUnknown;
  readonly heading = this.#isSigningIn ? msg('Sign in') : msg('Paste a link');

  protected override render(): TemplateResult {
    const usePasskey = (): unknown => this.action.run(() => this.#recover());
    const passkey = html`<button class="large" @click=${usePasskey}>${msg('Sign in with a passkey')}</button>`;
    return html`${this.#isSigningIn && canUsePasskeys() ? passkey : nothing}
      <p>${msg('Enter a recovery code, an invitation or a sign-in link. To make a sign-in link, choose Account and Add a device where you already play.')}</p>
      <form class="stack" @submit=${this.action.onSubmit((field) => this.#follow(field('link')))}>
        <label class="field">
          ${msg('Link or code')}
          <input type="text" name="link" dir="ltr" required autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" enterkeyhint="go" />
        </label>
        ${this.renderSubmit(msg('Continue'))}
      </form>`;
  }

  async #follow(text: string): Promise<void> {
    const { identity } = this.client;
    const route = parsePasted(text);
    const code = route?.host && route.to !== 'home' ? undefined : parseRecoveryCode(text);
    if (code) return this.#recover(code);
    if (isMistypedCode(text)) throw errorFrom(MALFORMED_CODE);
    if (!route || route.to === 'home')
      throw new Error(msg('That is not an invitation, a sign-in link or a code.'));
    const { host } = route;
    const ownHost = APP_URL.host;
    if (host && host !== ownHost)
      throw new Error(msg(str`That link is for ${host}, and this app is at ${ownHost}.`));
    if (route.to === 'cut') throw errorFrom(CUT_LINK);
    const before = identity.player?.token;
    await this.online.followLink(route);
    if (identity.player?.token !== before) this.close();
  }

  /** Without a code, it is by a passkey. */
  async #recover(code?: string): Promise<void> {
    const { identity } = this.client;
    const maySwitch = async (): Promise<boolean> =>
      (await askIfOnlyDevice(this.online, 'switch', this.signal)) ?? true;
    const signingIn = code ? identity.recover({ code }, maySwitch) : signInWithPasskey(identity, maySwitch);
    if (await signingIn) this.close();
  }
}

/** What to do when the server does not know this device. `done` is called after either way out is tried. */
export function renderUnknownDevice(online: OnlineApp, done?: () => unknown): TemplateResult {
  async function signIn(): Promise<void> {
    await PasteSheet.open(online);
    done?.();
  }
  async function startAgain(): Promise<void> {
    const isAgreed = await ask(online.app, {
      heading: msg('Start again?'),
      text: msg(
        'This device will forget your player and games for good, even if the server finds them later.',
      ),
      yes: msg('Forget them'),
      no: msg('Cancel'),
    });
    if (isAgreed) await online.client.identity.forget();
    done?.();
  }
  return html`<p class="card caution" role="alert">
      ${msg('The server does not know this device. Its host may have started it on another database, or on an older backup. Your games are kept here, and will go on by themselves if that is put right.')}
    </p>
    <button class="large" @click=${signIn}>${msg('Sign in again')}</button>
    <button class="large" @click=${startAgain}>${msg('Start again as a new player')}</button>`;
}
