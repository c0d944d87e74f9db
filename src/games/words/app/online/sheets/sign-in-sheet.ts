import { html, nothing, type TemplateResult } from 'lit';
import { isFinal } from '../../../../../online/api.ts';
import type { Lobby } from '../lobby.ts';
import { OnlineSheet } from './forms.ts';

const SPENT =
  'This link or code has been used, has expired or is cut short. Make a new one on your other device.';

/** Only a tap spends the code, since whatever previews a link may also run its page. */
export class SignInSheet extends OnlineSheet {
  protected readonly heading = 'Sign in';
  readonly #code: string;
  readonly #replaced = this.online.identity.player?.name;

  constructor(lobby: Lobby, code: string) {
    super(lobby);
    this.#code = code;
  }

  protected content(): TemplateResult {
    const warning = html`<p class="card caution names">
      This device already plays as <b><bdi>${this.#replaced}</bdi></b>. If the link is another player’s, that one takes
      over, and your present games can then be opened only on your other devices.
    </p>`;
    return html`<p>This signs the device in to your online games. Go on only if you made the link yourself.</p>
      ${this.#replaced ? warning : nothing} ${this.errand.renderRefusal()}
      <form class="pair" @submit=${this.submits(() => this.#signIn())}>
        ${this.renderSubmit(this.#replaced ? 'Switch player' : 'Sign in')}
        <button type="button" @click=${() => this.dialog.close()}>Cancel</button>
      </form>`;
  }

  async #signIn(): Promise<void> {
    await this.online.identity.signIn(this.#code).catch((error: unknown) => {
      throw isFinal(error) && error.code !== 'conflict' ? new Error(SPENT) : error;
    });
    this.dialog.close();
    if (!document.querySelector('dialog[open]')) await this.lobby.openHome();
  }
}
