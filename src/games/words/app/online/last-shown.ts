// Which online game a bare address resumes.

import { APP_URL } from '../../../../online/signed-in.ts';
import { readForTab, readItem, writeForTab } from '../../../../ui/web-storage.ts';

const KEY = `online-game ${APP_URL.pathname}`;

export function lastOnlineGame(): string | undefined {
  return readForTab(KEY) || undefined;
}

/** Without an id, a game of the device's own is on screen. That is noted only where an online game has been. */
export function noteOnlineGame(id: string | undefined): void {
  if (id || lastOnlineGame() || readItem('localStorage', KEY)) writeForTab(KEY, id ?? '');
}
