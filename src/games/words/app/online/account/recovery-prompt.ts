// The offer of a passkey or a recovery code that follows a player's first game.
import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { AppElement } from '../../../../../app/element.ts';
import { msg } from '../../../../../app/text.ts';
import { APP_URL } from '../../../../../online/signed-in.ts';
import { readItem, removeItem, writeItem } from '../../../../../ui/web-storage.ts';
import type { OnlineApp } from '../interfaces.ts';
import { PUSH_PROMPT } from '../push/prompt.ts';
import { canRecover } from './recovery-methods.ts';

const TOPIC = 'recovery-prompt';
/** On a narrower screen the notice takes a second row, which the ending's card would cover. */
const HAS_ROOM = '(width >= 24rem)';
/** It holds the id of the player who has had the offer on this device. */
const KEY = `online-recovery-offered ${APP_URL.pathname}`;

const describeOffer = (): string => msg('Save a way back to your games?');

/** Gives whether the note could be kept. */
function noteOffered({ client: { identity } }: OnlineApp): boolean {
  return identity.player !== undefined && writeItem('localStorage', KEY, identity.player.id);
}

/** Resolves with whether to make the offer now, which is only while `isWanted` and the page is in sight. */
async function shouldOffer(online: OnlineApp, isWanted: () => boolean): Promise<boolean> {
  const { identity } = online.client;
  const player = identity.player?.id;
  const isDue = (): boolean =>
    isWanted() && identity.player?.id === player && readItem('localStorage', KEY) !== player;
  if (!player || !isDue()) return false;
  // Without a connection, it waits for the next chance.
  const methods = await identity.recoveryMethods().catch(() => undefined);
  if (document.hidden)
    await new Promise((seen) => document.addEventListener('visibilitychange', seen, { once: true }));
  if (!methods || !isDue()) return false;
  if (!canRecover(methods)) return true;
  // The server need not be asked again.
  noteOffered(online);
  return false;
}

/** Makes the offer in a notice, at the first finished game on screen, and for as long as that stays. */
export class RecoveryPrompt {
  #finished?: string;

  constructor(private readonly online: OnlineApp) {}

  /** `shownId` is the game on screen. */
  refresh(shownId: string | undefined): void {
    const { app, client } = this.online;
    const finished = shownId && client.games.summary(shownId)?.over ? shownId : undefined;
    if (finished === this.#finished) return;
    this.#finished = finished;
    if (app.notices.textOf(TOPIC)) app.notices.hide(TOPIC);
    if (finished && matchMedia(HAS_ROOM).matches) void this.#offer(finished);
  }

  forgetPlayer(): void {
    removeItem('localStorage', KEY);
  }

  async #offer(finished: string): Promise<void> {
    const { notices } = this.online.app;
    if (!(await shouldOffer(this.online, () => finished === this.#finished))) return;
    // Where the note cannot be kept, the notice would come after every game.
    if (!noteOffered(this.online)) return;
    const run = (): void => {
      notices.hide(TOPIC);
      void this.online.openRecovery();
    };
    notices.show(TOPIC, () => ({
      text: describeOffer(),
      action: { label: msg('Set up'), run },
      dismissal: msg('Not now'),
    }));
  }
}

/** Makes the offer in the list of games, to a player who had no notice at the end of their first, until they answer. */
@customElement('online-recovery-prompt')
export class RecoveryPromptCard extends AppElement {
  /** The id of the player for whom it is shown. */
  @state() private shownTo?: string;

  constructor(private readonly online: OnlineApp) {
    super(online.app);
    this.watch(online.client);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#offer();
  }

  protected override render(): unknown {
    if (!this.shownTo || this.shownTo !== this.online.client.identity.player?.id) return nothing;
    const accept = (): unknown => this.online.openRecovery().then(() => this.#hide());
    return html`<div class="card stack recovery-prompt">
      <p>${describeOffer()}</p>
      <div class="row">
        <button @click=${accept}>${msg('Set up')}</button>
        <button @click=${() => this.#hide()}>${msg('Not now')}</button>
      </div>
    </div>`;
  }

  async #offer(): Promise<void> {
    const { app, client } = this.online;
    // The offer of notifications may be up in the game behind.
    const isWanted = (): boolean =>
      this.isConnected && client.games.all().some(({ over }) => over) && !app.notices.textOf(PUSH_PROMPT);
    if (await shouldOffer(this.online, isWanted)) this.shownTo = client.identity.player?.id;
  }

  #hide(): void {
    noteOffered(this.online);
    this.shownTo = undefined;
    this.closest('dialog')?.querySelector('h2')?.focus();
  }
}
