import { msg } from '../../../../../app/text.ts';
import type { RecoveryMethods } from '../../../../../online/account-protocol.ts';
import { APP_URL } from '../../../../../online/signed-in.ts';
import { readItem, writeItem } from '../../../../../ui/web-storage.ts';
import type { OnlineApp } from '../interfaces.ts';
import { openRecovery } from './open.ts';
import { worksHere } from './passkeys.ts';

const TOPIC = 'recovery-offer';
/** It holds the id of the player who has had the offer on this device. */
const KEY = `online-recovery-offered ${APP_URL.pathname}`;

/** Which ways back in the player can count on. */
export function methodsHeld({ passkeys, codes }: RecoveryMethods): { hasPasskey: boolean; hasCode: boolean } {
  return { hasPasskey: passkeys.some(worksHere), hasCode: codes.some(({ kept }) => kept) };
}

export const canRecover = (methods: RecoveryMethods): boolean =>
  Object.values(methodsHeld(methods)).includes(true);

/** Offers a passkey or a recovery code once, at the first finished game on screen, and for as long as that stays. */
export class RecoveryOffer {
  #finished?: string;

  constructor(private readonly online: OnlineApp) {}

  /** `shownId` is the game on screen. */
  refresh(shownId: string | undefined): void {
    const { app, client } = this.online;
    const finished = shownId && client.games.summary(shownId)?.over ? shownId : undefined;
    if (finished === this.#finished) return;
    this.#finished = finished;
    if (app.notices.textOf(TOPIC)) app.notices.hide(TOPIC);
    // Without a connection, it waits for the next finished game.
    if (finished) this.#offer(finished).catch(() => {});
  }

  async #offer(finished: string): Promise<void> {
    const { app, client } = this.online;
    const player = client.identity.player?.id;
    if (!player || readItem('localStorage', KEY) === player) return;
    const methods = await client.identity.recoveryMethods();
    if (document.hidden)
      await new Promise((seen) => document.addEventListener('visibilitychange', seen, { once: true }));
    if (finished !== this.#finished) return;
    // Where the note cannot be kept, the offer would come after every game.
    if (!writeItem('localStorage', KEY, player) || canRecover(methods)) return;
    const run = (): void => {
      app.notices.hide(TOPIC);
      void openRecovery(this.online);
    };
    app.notices.show(TOPIC, () => ({
      text: msg('Keep your account if you lose this device?'),
      action: { label: msg('Set up'), run },
      dismissal: msg('Close'),
    }));
  }
}
