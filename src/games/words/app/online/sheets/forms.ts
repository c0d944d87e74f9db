import { html, nothing, type TemplateResult } from 'lit';
import { Errand } from '../../../../../app/kit/async-action.ts';
import { Sheet } from '../../../../../app/kit/sheet.ts';
import type { Online } from '../../../../../online/client.ts';
import { LONGEST_NAME } from '../../../workshop.ts';
import type { Lobby } from '../lobby.ts';

export function renderNameField(name = ''): TemplateResult {
  return html`<label class="field">
    Your name
    <input type="text" name="name" dir="auto" required maxlength=${LONGEST_NAME} autocomplete="nickname" enterkeyhint="go" value=${name} />
  </label>`;
}

/** A sheet that asks things of the server, and is drawn again whenever the client changes. */
export abstract class OnlineSheet extends Sheet {
  protected readonly lobby: Lobby;
  protected readonly online: Online;
  protected readonly errand = new Errand(() => this.update());

  constructor(lobby: Lobby) {
    super(lobby.services);
    this.lobby = lobby;
    this.online = lobby.online;
    this.signal.addEventListener(
      'abort',
      this.online.subscribe(() => this.update()),
    );
  }

  /** A form's listener. `field` reads one of its texts. */
  protected submits(work: (field: (name: string) => string) => Promise<unknown>): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      const data = new FormData(event.target as HTMLFormElement);
      void this.errand.run(() => work((name) => String(data.get(name) ?? '').trim()));
    };
  }

  protected renderSubmit(label: string): TemplateResult {
    return html`<button class="primary broad" aria-disabled=${this.errand.isBusy}>${label}</button>`;
  }

  protected renderNameIfNeeded(): unknown {
    if (this.online.identity.player) return nothing;
    const caution = html`<p class="card caution">This browser is storing nothing, so you will lose your games when this page is closed or reloaded.</p>`;
    return html`${renderNameField()} ${this.online.canStore ? nothing : caution}`;
  }

  protected async signUpIfNeeded(name: string): Promise<void> {
    if (this.online.identity.player) return;
    if (!name) throw new Error('Choose a name for the other players to see.');
    await this.online.identity.create(name);
    // The token is the only key to the player's games.
    navigator.storage?.persist?.().catch(() => {});
  }
}
