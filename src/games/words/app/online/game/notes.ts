// What a device keeps of a game besides what the server knows. Each is the game's id, a space and a text.

import { listItems, readItem, removeItem, writeItem } from '../../../../../app/storage/web-storage.ts';
import type { Online } from '../../../../../online/client.ts';
import { APP } from '../../../../../online/signed-in.ts';

const AREAS = { arrangement: 'localStorage', draft: 'sessionStorage' } as const;
type Kind = keyof typeof AREAS;

const keyOf = (kind: Kind, id = ''): string => `online-${kind} ${APP.pathname} ${id}`;

export function readNote(kind: Kind, id: string): string {
  return readItem(AREAS[kind], keyOf(kind, id))?.slice(id.length + 1) ?? '';
}

export function writeNote(kind: Kind, id: string, text: string): void {
  if (text) writeItem(AREAS[kind], keyOf(kind, id), `${id} ${text}`);
  else removeItem(AREAS[kind], keyOf(kind, id));
}

/** Drops the notes of games that have gone, and the arrangements of those that are over. */
export function tidyNotes(online: Online): void {
  const games = new Map(online.games().map((game) => [game.id, game]));
  for (const kind of ['arrangement', 'draft'] as const) {
    for (const note of listItems(AREAS[kind], keyOf(kind))) {
      const [id = ''] = note.split(' ', 1);
      const game = games.get(id);
      if (!game || (game.over && kind === 'arrangement')) writeNote(kind, id, '');
    }
  }
}
