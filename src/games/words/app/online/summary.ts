// How an online game stands for this player.

import { capitalised } from '../../../../app/kit/widgets.ts';
import type { Online } from '../../../../online/client.ts';
import type { GameSummary } from '../../online/protocol.ts';
import { winners } from '../../rules/index.ts';
import { LAYOUTS } from '../../workshop.ts';

/** A move that waits in the outbox has been made. */
export function isMyTurn(game: GameSummary, online: Online): boolean {
  return game.status === 'playing' && game.toPlay === game.seat && !online.pending(game.id);
}

export function isRematchOffered({ rematch, seat }: GameSummary): boolean {
  return (
    rematch !== undefined &&
    !rematch.full &&
    rematch.seats.length > 0 &&
    ![...rematch.seats, ...rematch.declined].includes(seat)
  );
}

export const badgeOf = (count: number): string => (count > 99 ? '99+' : String(count));

/** Such as `Meadow board`. */
export function describeLayout(spaces: string): string {
  const [name = 'custom'] = Object.entries(LAYOUTS).find(([, layout]) => layout === spaces) ?? [];
  return `${capitalised(name)} board`;
}

/** Marks a name off, so that one written from the right does not reorder the text around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export function listOf(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names.map(isolated));
}

export function opponentsOf({ players, seat }: GameSummary): string[] {
  return players.flatMap(({ name }, each) => (name && each !== seat ? [name] : []));
}

export function resultOf(game: GameSummary): string {
  const won = winners(game);
  if (!won.includes(game.seat)) return 'You lost';
  return won.length > 1 ? 'A draw' : 'You won';
}

/** The player's turns come first, the most pressing first; then offers, other games under way, and the finished. */
export function inOrder(games: readonly GameSummary[], online: Online): GameSummary[] {
  const rank = (game: GameSummary): number =>
    [isMyTurn(game, online), isRematchOffered(game), !game.over, true].indexOf(true);
  const due = (game: GameSummary): number =>
    (isMyTurn(game, online) && game.deadline) || Number.MAX_SAFE_INTEGER;
  return games.toSorted(
    (first, second) =>
      rank(first) - rank(second) || due(first) - due(second) || second.updated - first.updated,
  );
}
