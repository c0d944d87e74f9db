import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { IS_APPLE_WEB_APP } from '../../../../../app/install.ts';
import { Sheet } from '../../../../../app/kit/sheet.ts';
import { AsyncAction } from '../../../../../app/kit/tasks.ts';
import { requestPersistence } from '../../../../../app/storage/persistence.ts';
import { randomId } from '../../../../../app/storage/save.ts';
import { msg } from '../../../../../app/text.ts';
import { hasKind } from '../../../../../online/api.ts';
import { isByInvitation } from '../../../../../online/availability.ts';
import type { Entry } from '../../../../../online/safety.ts';
import { readItem, removeItem, writeItem } from '../../../../../ui/web-storage.ts';
import { LONGEST_NAME } from '../../../rules/players.ts';
import { parseOnlineRoute } from '../../routes.ts';
import type { WordsClient } from '../client.ts';
import type { OnlineApp } from '../interfaces.ts';

const ENTRY_CODE_ITEM = 'online-entry-code';

/** The code of an entry link fills the form that asks for one. */
export function keepEntryCode(code: string): void {
  writeItem('sessionStorage', ENTRY_CODE_ITEM, code);
}

/** Takes the place of a sheet's actions. Nothing is erased, since the host may lift the ban. */
export function renderBanned(): TemplateResult {
  return html`<p class="card caution" role="alert">${msg('The host of this server has banned you from online play. Your games stay on this device.')}</p>`;
}

/** Goes before a button that takes a link. */
export function renderAppleWebAppNote(): unknown {
  if (!IS_APPLE_WEB_APP) return nothing;
  return html`<small>${msg('This app does not share your browser’s sign-in. If you play there, choose Account and Add a device in the browser, and paste the link here.')}</small>`;
}

/** A sheet of online play, which follows the client. Its form can sign the player up, if that is still to be done. */
export abstract class OnlineSheet extends Sheet {
  protected readonly client: WordsClient;
  protected readonly action = new AsyncAction(this);
  @state() private isWithoutStorage = false;
  /** Whether the server has refused to register the player as things stood. */
  @state() private isRefusedEntry = false;
  /** With it, a try whose answer was lost spends no code or invitation. */
  readonly #entryKey = randomId();

  constructor(protected readonly online: OnlineApp) {
    super(online.app);
    this.client = online.client;
    this.watch(online.client);
  }

  /** On a sheet that is at an invitation's address. */
  get #invitation(): Entry | undefined {
    const route = parseOnlineRoute(this.address ?? '');
    return route?.to === 'join' ? { game: route.id, invite: route.invite } : undefined;
  }

  protected renderNameField(name = ''): TemplateResult {
    return html`<label class="field">
      ${msg('Your name')}
      <input type="text" name="name" dir="auto" required maxlength=${LONGEST_NAME} autocomplete="nickname" enterkeyhint="go" value=${name} />
    </label>`;
  }

  protected renderNameIfNeeded(): unknown {
    if (this.client.identity.player) return nothing;
    const caution = html`<p class="card caution">${msg('Nothing can be stored here at present, so you may lose your games when this page is closed or reloaded.')}</p>`;
    return html`${this.renderNameField()} ${this.#renderEntryField()} ${this.client.stores.isStored ? nothing : caution}`;
  }

  /** Goes with the name field, for a player who has a name already. `done` is called if they sign in. */
  protected renderSignInOffer(done?: () => unknown): unknown {
    const { identity } = this.client;
    if (identity.player) return nothing;
    const signIn = async (): Promise<void> => {
      await this.online.openPaste();
      if (identity.player && this.isConnected) await done?.();
    };
    return html`${renderAppleWebAppNote()}
      <button type="button" class="inline" @click=${signIn}>${IS_APPLE_WEB_APP ? msg('Already play in your browser?') : msg('Already play on another device?')}</button>`;
  }

  /** Takes the place of a form with the name field, for as long as the device may have a player after all. */
  protected renderIfUnread(): TemplateResult | undefined {
    const { identity, stores } = this.client;
    if (stores.isLoaded || identity.player || this.isWithoutStorage) return undefined;
    const tryAgain = async (): Promise<void> => {
      await stores.loading.run();
      if (!stores.isLoaded)
        throw new Error(msg('It still cannot be read. Check that this site may store data.'));
      this.focusHeading();
    };
    const goOn = (): void => {
      this.isWithoutStorage = true;
      this.focusHeading();
    };
    return html`<p class="card caution" role="alert">
        ${msg('This device’s storage could not be read. If you were signed in here, nothing has been erased, and your games will be back as soon as it can be.')}
      </p>
      <form class="stack" @submit=${this.action.onSubmit(tryAgain)}>${this.renderSubmit(msg('Try again'))}</form>
      <button class="large" @click=${goOn}>${msg('Play for this visit only')}</button>`;
  }

  /** The form's main button, under the reason why it last failed. */
  protected renderSubmit(label: string): TemplateResult {
    return html`${this.action.renderError()} <button class="primary large" aria-disabled=${this.action.isBusy}>${label}</button>`;
  }

  protected async signUpIfNeeded(name: string): Promise<void> {
    if (this.client.identity.player) return;
    if (!name) throw new Error(msg('Choose a name for the other players to see.'));
    await this.#register(name);
    removeItem('sessionStorage', ENTRY_CODE_ITEM);
    // The token is the only key to the player's games.
    requestPersistence();
  }

  #renderEntryField(): unknown {
    if (!this.isRefusedEntry && (!isByInvitation() || this.#invitation)) return nothing;
    return html`<label class="field">
        ${msg('Entry code')}
        <input type="text" name="entry-code" dir="ltr" required autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" enterkeyhint="go" value=${readItem('sessionStorage', ENTRY_CODE_ITEM) ?? ''} />
      </label>
      <small>${msg('New players need a code from this server’s host, or a link to a game from a player.')}</small>`;
  }

  async #register(name: string): Promise<void> {
    // A server of an earlier release refuses the fields of an entry.
    const needsEntry = isByInvitation() || this.isRefusedEntry;
    const code = this.querySelector<HTMLInputElement>('[name=entry-code]')?.value;
    const entry = { ...this.#invitation, code, key: this.#entryKey };
    try {
      await this.client.identity.create(name, needsEntry ? entry : {});
    } catch (error) {
      if (!hasKind(error, 'forbidden')) throw error;
      this.isRefusedEntry = true;
      // The host may have changed the setting since this page asked.
      if (needsEntry || !this.#invitation) throw error;
      await this.client.identity.create(name, entry);
    }
  }
}
