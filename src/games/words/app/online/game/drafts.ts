// What the player has not sent: a game's arrangement of tiles, and its chat draft. Each is stored as the game's id, a
// space and a text.

import { APP_URL } from '../../../../../online/signed-in.ts';
import { listItems, readItem, removeItem, writeItem } from '../../../../../ui/web-storage.ts';
import type { WordsClient } from '../client.ts';

const AREAS = { arrangement: 'localStorage', chat: 'sessionStorage' } as const;
type Kind = keyof typeof AREAS;
const KEYS = { arrangement: 'online-arrangement', chat: 'online-draft' };

const keyOf = (kind: Kind, id = ''): string => `${KEYS[kind]} ${APP_URL.pathname} ${id}`;

export function readDraft(kind: Kind, id: string): string {
  return readItem(AREAS[kind], keyOf(kind, id))?.slice(id.length + 1) ?? '';
}

export function writeDraft(kind: Kind, id: string, text: string): void {
  if (text) writeItem(AREAS[kind], keyOf(kind, id), `${id} ${text}`);
  else removeItem(AREAS[kind], keyOf(kind, id));
}

/** Drops the drafts of games that have gone, and the arrangements of those that are over. */
export function removeStaleDrafts(client: WordsClient): void {
  if (!client.stores.isLoaded) return;
  for (const kind of ['arrangement', 'chat'] as const) {
    for (const item of listItems(AREAS[kind], keyOf(kind))) {
      const [id = ''] = item.split(' ', 1);
      const game = client.games.summary(id);
      if (!game || (game.over && kind === 'arrangement')) writeDraft(kind, id, '');
    }
  }
}
