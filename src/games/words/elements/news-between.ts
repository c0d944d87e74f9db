import { isOwnTurn, type Turn, type View } from '../rules/state.ts';
import type { News } from './game-source.ts';

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** A line's rack and exchanged tiles are left out, since the end of the game reveals them. */
const gistOf = ({ type, seat, tiles, total }: Turn): unknown => [type, seat, tiles, total];

const tableOf = (view: View): unknown => [view.seat, view.layout, view.rackSize, view.players.length];

function leadsTo(before: View, after: View): boolean {
  const soFar = after.log.slice(0, before.log.length);
  return isSame(tableOf(before), tableOf(after)) && isSame(before.log.map(gistOf), soFar.map(gistOf));
}

/** What happened between two views from `readView`. There is no news if they are equal. */
export function newsBetween(before: View | undefined, after: View): News | undefined {
  if (isSame(before, after)) return undefined;
  if (!before || !leadsTo(before, after)) return { cause: 'load', events: [], isNewGame: true };
  const events = after.log.slice(before.log.length);
  const turns = events.filter(({ type }) => isOwnTurn(type));
  const last = turns.at(-1);
  if (last) return { cause: 'move', move: last.move, events, turns };
  // The tiles were dealt, or only a name changed.
  return { cause: 'load', events, turns, isKept: before.rack === after.rack };
}
