// The part of a form that registers a player, for a device that has none yet.
import { html, nothing, type TemplateResult } from 'lit';
import type { AppElement } from '../../../../../app/element.ts';
import { IS_APPLE_WEB_APP } from '../../../../../app/install.ts';
import { requestPersistence } from '../../../../../app/storage/persistence.ts';
import { randomId } from '../../../../../app/storage/save.ts';
import { msg } from '../../../../../app/text.ts';
import { hasKind } from '../../../../../online/api.ts';
import { isByInvitation } from '../../../../../online/availability.ts';
import type { Entry } from '../../../../../online/safety.ts';
import { APP_URL } from '../../../../../online/signed-in.ts';
import { readItem, removeItem, writeItem } from '../../../../../ui/web-storage.ts';
import { LONGEST_NAME } from '../../../rules/players.ts';
import type { OnlineApp } from '../interfaces.ts';

const ENTRY_CODE_KEY = `online-entry-code ${APP_URL.pathname}`;

/** An entry code that came in a link, or was pasted elsewhere, fills the form that asks for one. */
export function keepEntryCode(code: string): void {
  writeItem('sessionStorage', ENTRY_CODE_KEY, code);
}

/** Goes before a button that takes a link. */
export function renderAppleWebAppNote(): unknown {
  if (!IS_APPLE_WEB_APP) return nothing;
  return html`<small>${msg('This app does not share your browser’s sign-in. If you play there, choose Account and Add a device in the browser, and paste the link here.')}</small>`;
}

export function renderNameField(name = ''): TemplateResult {
  return html`<label class="field">
    ${msg('Your name')}
    <input type="text" name="name" dir="auto" required maxlength=${LONGEST_NAME} autocomplete="nickname" enterkeyhint="go" value=${name} />
  </label>`;
}

/** Once the device has a player, it shows and does nothing. */
export class SignUpForm {
  /** Whether the server has refused to register the player as things stood. */
  #isRefusedEntry = false;
  /** With it, a try whose answer was lost spends no code or invitation. */
  readonly #entryKey = randomId();

  /** A game's `invitation` takes the place of an entry code. */
  constructor(
    private readonly host: AppElement,
    private readonly online: OnlineApp,
    private readonly invitation?: Pick<Entry, 'game' | 'invite'>,
  ) {}

  renderFields(): unknown {
    const { identity, stores } = this.online.client;
    if (identity.player) return nothing;
    const caution = html`<p class="card caution">${msg('Nothing can be stored here at present, so you may lose your games when this page is closed or reloaded.')}</p>`;
    return html`${renderNameField()} ${this.#renderEntryField()} ${stores.isStored ? nothing : caution}`;
  }

  /** For a player who has a name already. `done` is called if they sign in. */
  renderSignInButton(done?: () => unknown): unknown {
    const { identity } = this.online.client;
    if (identity.player) return nothing;
    const signIn = async (): Promise<void> => {
      await this.openPaste();
      if (identity.player && this.host.isConnected) await done?.();
    };
    return html`${renderAppleWebAppNote()}
      <button type="button" class="inline" @click=${signIn}>${IS_APPLE_WEB_APP ? msg('Already play in your browser?') : msg('Already play on another device?')}</button>`;
  }

  /** The player may come back from it with an entry code. */
  async openPaste(): Promise<void> {
    await this.online.openPaste();
    this.host.requestUpdate();
  }

  /** `field` reads one of the submitted form's texts. */
  async signUp(field: (name: string) => string): Promise<void> {
    if (this.online.client.identity.player) return;
    if (!field('name')) throw new Error(msg('Choose a name for the other players to see.'));
    await this.#register(field('name'), field('entry-code') || undefined);
    removeItem('sessionStorage', ENTRY_CODE_KEY);
    // The token is the only key to the player's games.
    requestPersistence();
  }

  #renderEntryField(): unknown {
    if (!this.#isRefusedEntry && (!isByInvitation() || this.invitation)) return nothing;
    return html`<label class="field">
        ${msg('Entry code')}
        <input type="text" name="entry-code" dir="ltr" required autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" enterkeyhint="go" .value=${readItem('sessionStorage', ENTRY_CODE_KEY) ?? ''} />
      </label>
      <small>${msg('New players need a code from this server’s host, or a link to a game from a player.')}</small>`;
  }

  async #register(name: string, code: string | undefined): Promise<void> {
    const { identity } = this.online.client;
    // A server of an earlier release refuses the fields of an entry.
    const needsEntry = isByInvitation() || this.#isRefusedEntry;
    const entry = { ...this.invitation, code, key: this.#entryKey };
    try {
      await identity.create(name, needsEntry ? entry : {});
    } catch (error) {
      if (!hasKind(error, 'forbidden')) throw error;
      this.#isRefusedEntry = true;
      this.host.requestUpdate();
      // The host may have changed the setting since this page asked.
      if (needsEntry || !this.invitation) throw error;
      await identity.create(name, entry);
    }
  }
}
