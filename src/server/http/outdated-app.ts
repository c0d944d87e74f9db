// A device keeps its copy of the app until its player accepts an update. A copy from before tile sets would give any
// game English values, and one from before club play shows no clock and cannot challenge. Such a copy may not join,
// move in or rematch a game that it would get wrong. It may read one, since a refusal would stop it from fetching the rest.
import type { Context } from 'hono';
import { type CodedMessage, coded } from '../../core/coded-message.ts';
import type { Terms, WordsInvitation } from '../../games/words/rules/online-game.ts';
import { CLUB_PLAY_HEADER, TILE_SETS_HEADER } from '../../online/protocol.ts';
import type { ListsHeld } from '../games/terms.ts';
import { bodyOf, Refusal, STATUSES } from '../refusal.ts';

/** A browser gives every POST an Origin. Other programs do not, and need no header. */
function isAppWithout(header: string, { req }: Context): boolean {
  return req.header('origin') !== undefined && req.header(header) === undefined;
}

export function listsHeldBy(c: Context): ListsHeld {
  if (c.req.header(CLUB_PLAY_HEADER) !== undefined) return 'newest';
  return isAppWithout(CLUB_PLAY_HEADER, c) ? 'first' : 'unknown';
}

function reasonForClubPlay(c: Context, { challenge, clock }: Terms): CodedMessage | undefined {
  if (!(challenge || clock) || !isAppWithout(CLUB_PLAY_HEADER, c)) return undefined;
  return coded(
    'app-lacks-club-play',
    'This game has challenges or a game clock, and needs a newer version of Tileturn. Update the app, and try again.',
  );
}

function reasonToUpdate(c: Context, terms: Terms): CodedMessage | undefined {
  if (terms.tiles && isAppWithout(TILE_SETS_HEADER, c))
    return coded(
      'app-outdated',
      'This game is not in English, and needs a newer version of Tileturn. Update the app, and try again.',
    );
  return reasonForClubPlay(c, terms);
}

/** Refuses an app that is too old for a game. The game is read only for an app that is old. */
export async function checkApp(c: Context, readGame: () => Promise<Terms>): Promise<void> {
  if (!isAppWithout(TILE_SETS_HEADER, c) && !isAppWithout(CLUB_PLAY_HEADER, c)) return;
  const reason = reasonToUpdate(c, await readGame());
  if (reason) throw new Refusal('conflict', reason);
}

/**
 * An app from before club play would describe a clocked game as having no time limit. It shows a refused invitation's
 * reason only if the code is `unavailable`. The status is not that code's 503, which a proxy could take for an outage.
 */
export function answerInvitation(c: Context, invitation: WordsInvitation): Response {
  const reason = invitation.status === 'waiting' && reasonForClubPlay(c, invitation);
  return reason ? c.json(bodyOf(new Refusal('unavailable', reason)), STATUSES.conflict) : c.json(invitation);
}
