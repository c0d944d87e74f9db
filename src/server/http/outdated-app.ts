// A device keeps its copy of the app until its player accepts an update. A copy from before tile sets would give any
// game English values, and one from before club play shows no clock and cannot challenge. Such a copy may not join,
// move in or rematch a game that it would get wrong. It may read one, since a refusal would stop it from fetching the rest.
import type { Context } from 'hono';
import { type CodedMessage, coded } from '../../core/coded-message.ts';
import type { Terms } from '../../games/words/rules/online-game.ts';
import { CLUB_PLAY_HEADER, TILE_SETS_HEADER } from '../../online/protocol.ts';
import type { ListsHeld } from '../games/terms.ts';
import { Refusal } from '../refusal.ts';

/** A browser gives every POST an Origin. Other programs do not, and need no header. */
function isAppWithout(header: string, { req }: Context): boolean {
  return req.header('origin') !== undefined && req.header(header) === undefined;
}

export function listsHeldBy(c: Context): ListsHeld {
  if (c.req.header(CLUB_PLAY_HEADER) !== undefined) return 'newest';
  return isAppWithout(CLUB_PLAY_HEADER, c) ? 'first' : 'unknown';
}

function reasonToUpdate(c: Context, { tiles, challenge, clock }: Terms): CodedMessage | undefined {
  if (tiles && isAppWithout(TILE_SETS_HEADER, c))
    return coded(
      'app-outdated',
      'This game is not in English, and needs a newer version of Tileturn. Update the app, and try again.',
    );
  if ((challenge || clock) && isAppWithout(CLUB_PLAY_HEADER, c))
    return coded(
      'app-lacks-club-play',
      'This game has challenges or a game clock, and needs a newer version of Tileturn. Update the app, and try again.',
    );
  return undefined;
}

/** Refuses an app that is too old for a game. The game is read only for an app that is old. */
export async function checkApp(c: Context, readGame: () => Promise<Terms>): Promise<void> {
  if (!isAppWithout(TILE_SETS_HEADER, c) && !isAppWithout(CLUB_PLAY_HEADER, c)) return;
  const reason = reasonToUpdate(c, await readGame());
  if (reason) throw new Refusal('conflict', reason);
}
