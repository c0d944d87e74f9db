import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../../../app/text.ts';
import { isPermanentRefusal } from '../../../../../online/api.ts';
import { signInAddress } from '../../routes.ts';
import { renderVerbatim } from '../../summary.ts';
import { askIfOnlyDevice } from '../account/only-device-sheet.ts';
import type { OnlineApp } from '../interfaces.ts';
import { OnlineSheet } from './online-sheet.ts';

/** Only a tap uses the code up, since whatever previews a link may also run its page. */
@customElement('online-sign-in-sheet')
export class SignInSheet extends OnlineSheet {
  readonly heading = msg('Sign in');
  override readonly address: string;
  override readonly canReopen = false;
  /** Who played here before the press. */
  #replaced?: string;

  constructor(
    online: OnlineApp,
    private readonly code: string,
  ) {
    super(online);
    this.address = signInAddress(code);
  }

  protected override willUpdate(): void {
    if (!this.action.isBusy) this.#replaced = this.client.identity.player?.name;
  }

  protected override render(): TemplateResult {
    const { action } = this;
    const unread = this.renderIfUnread();
    if (unread) return unread;
    const name = renderVerbatim(this.#replaced ?? '');
    const warning = html`<p class="card caution wrap-anywhere">
      ${msg(html`This device already plays as <b>${name}</b>. If the link is another player’s, you are signed out here, and that one takes over.`)}
    </p>`;
    return html`<p>${msg('This signs the device in to your online games. Go on only if you made the link yourself.')}</p>
      ${this.#replaced ? warning : nothing} ${action.renderError()}
      <form class="pair" @submit=${action.onSubmit(() => this.#signIn())}>
        <button class="primary large" aria-disabled=${action.isBusy}>${this.#replaced ? msg('Switch player') : msg('Sign in')}</button>
        <button type="button" @click=${() => this.close()}>${msg('Cancel')}</button>
      </form>`;
  }

  async #signIn(): Promise<void> {
    const { identity } = this.client;
    // Only using the code shows whose it is.
    if (identity.player && (await askIfOnlyDevice(this.online, 'switch', this.signal)) === 'cancelled')
      return;
    await identity.signIn(this.code).catch((error: unknown) => {
      throw isPermanentRefusal(error) && error.kind !== 'conflict'
        ? new Error(
            msg(
              'This link or code has been used, has expired or is cut short. Make a new one on your other device.',
            ),
          )
        : error;
    });
    this.close();
    if (!this.app.router.topSheet) await this.online.openHome();
  }
}
