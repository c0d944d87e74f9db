import { html, type TemplateResult } from 'lit';
import { APP } from '../../../../../online/signed-in.ts';
import { parsePasted, unescaped } from '../routes.ts';
import { OnlineSheet } from './forms.ts';

/** An app on an iPhone's home screen is never given the links that are tapped. */
export class PasteSheet extends OnlineSheet {
  protected readonly heading = 'Paste a link';

  protected content(): TemplateResult {
    return html`<p>Paste an invitation, or a sign-in link or code from the account of your other device.</p>
      <form class="stack" @submit=${this.submits((field) => this.#use(unescaped(field('link'))))}>
        <label class="field">
          Link or code
          <input type="text" name="link" required autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" enterkeyhint="go" />
        </label>
        ${this.errand.renderRefusal()} ${this.renderSubmit('Continue')}
      </form>`;
  }

  async #use(text: string): Promise<void> {
    const route = parsePasted(text);
    if (!route || route.to === 'home')
      throw new Error('That is not an invitation, a sign-in link or a code.');
    const [, host] = text.match(/https?:\/\/([^/\s#]+)\S*#\/words\//) ?? [];
    if (host && host !== APP.host)
      throw new Error(`That link is for ${host}, and this app is at ${APP.host}.`);
    const before = this.online.identity.player?.token;
    await this.lobby.enter(route);
    if (this.online.identity.player?.token !== before) this.dialog.close();
  }
}
