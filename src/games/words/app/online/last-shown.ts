// Which online game a bare address resumes. A tab's own note comes before the device's.

import { readItem, writeItem } from '../../../../app/storage/web-storage.ts';
import { APP } from '../../../../online/signed-in.ts';

const KEY = `online-game ${APP.pathname}`;

export function lastOnlineGame(): string | undefined {
  return (readItem('sessionStorage', KEY) ?? readItem('localStorage', KEY)) || undefined;
}

/** Without an id, a game of the device's own is on show. */
export function noteOnShow(id = ''): void {
  if (!id && !lastOnlineGame() && !readItem('localStorage', KEY)) return;
  for (const area of ['sessionStorage', 'localStorage'] as const) writeItem(area, KEY, id);
}
