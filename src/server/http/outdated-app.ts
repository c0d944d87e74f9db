// A device keeps its copy of the app until its player accepts an update. A copy from before tile sets would give any
// game English values, and cannot show Ñ or CH, so it may neither join nor move in a game that is not English.
import type { Context } from 'hono';
import { coded } from '../../core/coded-message.ts';
import type { HasTiles } from '../../games/words/rules/tile-sets/index.ts';
import { TILE_SETS_HEADER } from '../../online/protocol.ts';
import { Refusal } from '../refusal.ts';

/** A browser gives every POST an Origin. Other programs do not, and need no header. */
export function isOutdatedApp({ req }: Context): boolean {
  return req.header('origin') !== undefined && req.header(TILE_SETS_HEADER) === undefined;
}

export function checkEnglish({ tiles }: HasTiles): void {
  if (tiles === undefined) return;
  throw new Refusal(
    'conflict',
    coded(
      'app-outdated',
      'This game is not in English, and needs a newer version of Tileturn. Update the app, and try again.',
    ),
  );
}
