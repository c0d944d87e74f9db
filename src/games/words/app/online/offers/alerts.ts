// What the player is told of invitations while the app is open: those that come, and the declining of their own.
import { msg, str } from '../../../../../app/text.ts';
import type { WordsClient } from '../client.ts';
import { bidiIsolate } from '../summary.ts';

export function invitationAlerts({
  lobby,
  games,
}: WordsClient): { id: string; key: string; text(): string }[] {
  const invited = (lobby.invitations ?? []).map(({ id, players }) => {
    const name = bidiIsolate(players[0]?.name ?? '');
    return { id, key: `${id} invited`, text: () => msg(str`${name} invites you to a game.`) };
  });
  const declined = games.all().flatMap(({ id, guests = [] }) =>
    guests
      .filter((guest) => guest.declined)
      .map((guest) => {
        const name = bidiIsolate(guest.name);
        return { id, key: `${id} ${guest.id}`, text: () => msg(str`${name} declined your invitation.`) };
      }),
  );
  return [...declined, ...invited];
}
