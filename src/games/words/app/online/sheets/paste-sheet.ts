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
import { bidiIsolate } from '../summary.ts';
import { OnlineSheet } from './online-sheet.ts';
import { keepEntryCode } from './sign-up-form.ts';

const withoutGaps = (text: string): string => text.replace(/[\s\p{Pd}]/gu, '');

/** Whether it is a host's entry code: 25 hexadecimal digits, with any of the letters that the server takes for 0 and 1. */
const isEntryCode = (text: string): boolean => /^[\da-foil]{25}$/i.test(withoutGaps(text));

/** Whether it is a recovery code with a few characters too many or too few. A sign-in link's code is longer. */
function isMistypedCode(text: string): boolean {
  const characters = withoutGaps(text);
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
    if (isEntryCode(text)) return this.#takeEntryCode(text);
    if (isMistypedCode(text)) throw errorFrom(MALFORMED_CODE);
    if (!route || route.to === 'home')
      throw new Error(msg('That is not an invitation, a sign-in link or a code.'));
    const { host } = route;
    const ownHost = APP_URL.host;
    if (host && host !== ownHost)
      throw new Error(msg(str`That link is for ${host}, and this app is at ${ownHost}.`));
    if (route.to === 'cut') throw errorFrom(CUT_LINK);
    if (route.to === 'entry') return this.#takeEntryCode(route.code);
    const before = identity.player?.token;
    await this.online.followLink(route);
    if (identity.player?.token !== before) this.close();
  }

  /** It belongs in the form that this sheet was opened from. */
  #takeEntryCode(code: string): void {
    if (this.client.identity.player)
      throw new Error(msg('That is an entry code, which only a new player needs.'));
    keepEntryCode(code);
    this.close();
  }

  /** Without a code, it is by a passkey. */
  async #recover(code?: string): Promise<void> {
    const { identity } = this.client;
    const maySwitch = (name: string): Promise<boolean> => this.#askToSwitch(name);
    const signingIn = code ? identity.recover({ code }, maySwitch) : signInWithPasskey(identity, maySwitch);
    if (await signingIn) this.close();
  }

  /** A code may come in a friend's message, so there is always a question. */
  async #askToSwitch(name: string): Promise<boolean> {
    const answer = await askIfOnlyDevice(this.online, 'switch', this.signal);
    if (answer !== 'has-other-device') return answer === 'agreed';
    const present = bidiIsolate(this.client.identity.player?.name ?? '');
    const next = bidiIsolate(name);
    return ask(this.app, {
      heading: msg('Switch player?'),
      text: msg(
        str`This signs ${present} out of this device, and signs ${next} in. Any unsent moves and messages are lost.`,
      ),
      yes: msg('Switch player'),
      no: msg('Cancel'),
      prefersNo: true,
    });
  }
}
