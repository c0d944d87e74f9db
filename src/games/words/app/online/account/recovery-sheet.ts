// Making and removing the ways into an account that need none of its devices.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { fileStamp, formatDay } from '../../../../../app/kit/format.ts';
import { ask } from '../../../../../app/kit/question-sheet.ts';
import { Copier } from '../../../../../app/kit/share-sheet.ts';
import { download } from '../../../../../app/kit/widgets.ts';
import { msg, str } from '../../../../../app/text.ts';
import type { Passkey, RecoveryMethods } from '../../../../../online/account-protocol.ts';
import { hasKind } from '../../../../../online/api.ts';
import { APP_URL } from '../../../../../online/signed-in.ts';
import type { OnlineApp } from '../interfaces.ts';
import { SignedInSheet } from '../sheets/signed-in-sheet.ts';
import { addPasskey, canUsePasskeys, worksHere } from './passkeys.ts';
import { methodsHeld } from './recovery-methods.ts';

function describePasskey(passkey: Passkey): string {
  const { site, created, used } = passkey;
  if (!worksHere(passkey)) return msg(str`Works only at ${site}`);
  const day = formatDay(used ?? created);
  return used === null ? msg(str`Added ${day}`) : msg(str`Last used ${day}`);
}

function describeCode({ created, kept }: RecoveryMethods['codes'][number]): string {
  const day = formatDay(created);
  return kept
    ? msg(str`You have a code, made ${day}.`)
    : msg(str`A code made ${day} works, but you have not said that you kept it.`);
}

@customElement('online-recovery-sheet')
export class RecoverySheet extends SignedInSheet {
  readonly heading = msg('Account recovery');
  @state() private methods?: RecoveryMethods;
  @state() private isPasskeyAdded = false;
  readonly #loading = this.load(() => this.#loadMethods());
  /** The sheet opens after a failure too, and offers to try again. */
  protected override readonly data = this.load(() => this.#loading.taskComplete.catch(() => {}));

  protected renderSignedIn(): unknown {
    const { methods, action } = this;
    const { error } = this.#loading;
    if (!methods) return error ? this.renderLoadFailure(error, this.#loading) : nothing;
    return html`<p>${msg('If you lose this device or its data is cleared, this is how you get your games back.')}</p>
      ${action.renderError()} ${this.#renderPasskeys(methods)} ${this.#renderCode(methods)}`;
  }

  #renderPasskeys({ passkeys }: RecoveryMethods): unknown {
    if (!canUsePasskeys() && passkeys.length === 0) return nothing;
    const list = html`<ul class="card devices">${passkeys.map((each) => this.#renderPasskey(each))}</ul>`;
    const add = html`<button class="large ${passkeys.length > 0 ? '' : 'primary'}" @click=${() => this.action.run(() => this.#addPasskey())}>
        ${msg('Add a passkey')}
      </button>
      <small role="status">${this.isPasskeyAdded ? msg('Passkey added.') : msg('It signs you in with your fingerprint, face or screen lock.')}</small>`;
    return html`<section>
      <h3>${msg('Passkeys')}</h3>
      <div class="stack">${passkeys.length > 0 ? list : nothing} ${canUsePasskeys() ? add : nothing}</div>
    </section>`;
  }

  #renderPasskey(passkey: Passkey): TemplateResult {
    const { label } = passkey;
    return html`<li class="line">
      <span class="wrap-anywhere"><bdi>${label}</bdi><small>${describePasskey(passkey)}</small></span>
      <button aria-label=${msg(str`Remove the passkey from ${label}`)} @click=${() => this.action.run(() => this.#removePasskey(passkey))}>
        ${msg('Remove')}
      </button>
    </li>`;
  }

  #renderCode(methods: RecoveryMethods): TemplateResult {
    const { hasCode } = methodsHeld(methods);
    const about =
      methods.codes.map(describeCode).join(' ') ||
      msg('You save it or write it down, and it works on any device.');
    return html`<section>
      <h3>${msg('Recovery code')}</h3>
      <div class="stack">
        <button class="large ${hasCode || canUsePasskeys() ? '' : 'primary'}" @click=${() => this.action.run(() => this.#makeCode(hasCode))}>
          ${hasCode ? msg('Make a new code') : msg('Make a recovery code')}
        </button>
        <small>${about}</small>
      </div>
    </section>`;
  }

  async #loadMethods(): Promise<void> {
    this.methods = await this.client.identity.recoveryMethods();
  }

  async #addPasskey(): Promise<void> {
    this.isPasskeyAdded = false;
    this.methods = await addPasskey(this.client.identity);
    this.isPasskeyAdded = true;
  }

  async #removePasskey({ id }: Passkey): Promise<void> {
    const isAgreed = await ask(this.app, {
      heading: msg('Remove this passkey?'),
      text: msg('It will no longer sign you in. Devices that are signed in stay so.'),
      yes: msg('Remove'),
      no: msg('Cancel'),
    });
    if (!isAgreed) return;
    await this.client.identity.ask('DELETE', `me/passkeys/${id}`).catch((error: unknown) => {
      // Another device may have done it.
      if (!hasKind(error, 'unknown')) throw error;
    });
    this.isPasskeyAdded = false;
    this.focusHeading();
    await this.#loadMethods();
  }

  async #makeCode(isReplacement: boolean): Promise<void> {
    const { code } = await this.client.identity.ask<{ code: string }>('POST', 'me/recovery-code');
    if (this.signal.aborted) return;
    await RecoveryCodeSheet.open(this.online, code, isReplacement);
    await this.#loadMethods();
  }
}

/** Shows a new code, for the only time. */
@customElement('online-recovery-code-sheet')
class RecoveryCodeSheet extends SignedInSheet {
  readonly heading = msg('Your code');
  override readonly canReopen = false;
  readonly #copier = new Copier(this);

  constructor(
    online: OnlineApp,
    private readonly code: string,
    private readonly isReplacement: boolean,
  ) {
    super(online);
  }

  protected renderSignedIn(): TemplateResult {
    const { code } = this;
    return html`<p>${msg('Keep this code away from this device. It is shown only now, and whoever has it can play as you.')}</p>
      <textarea class="recovery-code" readonly rows="2" dir="ltr" translate="no" aria-label=${msg('Your recovery code')} .value=${code}></textarea>
      <div class="stack">
        <div class="pair">
          <button @click=${() => this.#copier.copy(code)}>${msg('Copy')}</button>
          <button @click=${() => this.#save()}>${msg('Save as a file')}</button>
        </div>
        ${this.#copier.renderStatus()}
      </div>
      <form class="stack" @submit=${this.action.onSubmit(() => this.#keep())}>
        ${this.renderSubmit(msg('I have kept it'))}
        ${this.isReplacement ? html`<small>${msg('Your old code then stops working.')}</small>` : nothing}
      </form>`;
  }

  /** The code comes first, so that nothing else is taken for it when the whole file is pasted. */
  #save(): void {
    const name = this.player?.name ?? '';
    const address = APP_URL.href;
    const about = msg(str`This is the Tileturn recovery code of ${name} at ${address}`);
    const use = msg(
      'To sign in, open Words online there, press “I have a link or a code”, and enter it. Keep it secret.',
    );
    download(
      `tileturn-recovery-code-${fileStamp()}.txt`,
      `${this.code} \n\n${about}\n${use}\n`,
      'text/plain',
    );
  }

  async #keep(): Promise<void> {
    await this.client.identity.ask('PUT', 'me/recovery-code', { code: this.code });
    this.close();
  }
}
