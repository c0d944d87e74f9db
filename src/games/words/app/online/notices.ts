// What the player is told of their sign-in and of failed requests. Each notice goes when its cause does.

import { explain, msg } from '../../../../app/text.ts';
import { isUnreachable } from '../../../../online/api.ts';
import { isSignedIn } from '../../../../online/signed-in.ts';
import type { OnlineApp } from './interfaces.ts';

const FAILURE = 'online-failure';
/** The topic of the notice that says so. */
export const SIGNED_OUT = 'signed-out' satisfies State;

type State =
  'signed-out' | 'banned' | 'unknown-device' | 'sign-in-unread' | 'sign-in-unstored' | 'online-unstored';

/** The notices that last as long as a state does. Those with `more` lead to Words online, which says more. */
function describeState(state: State): { text: string; more?: string } {
  const more = msg('Why?');
  return {
    'signed-out': { text: msg('This device has been signed out of online play.') },
    banned: { text: msg('The host has banned you from online play.') },
    'unknown-device': { text: msg('The server does not know this device.'), more },
    'sign-in-unread': { text: msg('Your online sign-in could not be read.'), more },
    'sign-in-unstored': { text: msg('Your online sign-in is not stored. Keep this page open.'), more },
    'online-unstored': { text: msg('Storage is blocked or full, so unsent moves and messages may be lost.') },
  }[state];
}

export class OnlineNotices {
  #state?: State;
  #hasHadPlayer = false;
  /** Whether the failure that is shown came of a lost connection. */
  #isFailureOutage = false;

  constructor(private readonly online: OnlineApp) {
    online.app.addEventListener('screen-change', () => this.#hideFailure());
  }

  /** Call when the client has changed. */
  refresh(): void {
    const { app, client } = this.online;
    if (this.#isFailureOutage && !client.identity.isCutOff) this.#hideFailure();
    if (client.identity.player) this.#hasHadPlayer = true;
    const state = this.#findState();
    if (state === this.#state) return;
    if (this.#state) app.notices.hide(this.#state);
    this.#state = state;
    if (!state) return;
    app.notices.show(state, () => {
      const { text, more } = describeState(state);
      return { text, action: more ? { label: more, run: () => void this.online.openHome() } : undefined };
    });
  }

  /** Like the app's own, but the notice lasts only until the next try, the next screen or the server's return. */
  async runOrNotify<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    const { router } = this.online.app;
    const askedFrom = router.topSheet;
    this.#hideFailure();
    try {
      return await work();
    } catch (error) {
      if (askedFrom?.isConnected) router.closeSheets();
      this.showFailure(error);
      return undefined;
    }
  }

  showFailure(error: unknown): void {
    this.#isFailureOutage = isUnreachable(error);
    this.online.app.notices.show(FAILURE, () => ({ text: explain(error) }));
  }

  #hideFailure(): void {
    this.#isFailureOutage = false;
    this.online.app.notices.hide(FAILURE);
  }

  /** Of those that hold, the one that matters most. */
  #findState(): State | undefined {
    const { identity, stores } = this.online.client;
    if (!identity.player && this.#hasHadPlayer) return 'signed-out';
    if (!identity.player) return !stores.isLoaded && isSignedIn() ? 'sign-in-unread' : undefined;
    if (identity.isBanned) return 'banned';
    if (identity.isUnknown) return 'unknown-device';
    if (!stores.player.isStored) return 'sign-in-unstored';
    return stores.isStored ? undefined : 'online-unstored';
  }
}
