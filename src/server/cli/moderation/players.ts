import { deletePlayer } from '../../account/deletion.ts';
import { check, playerName } from '../../http/schemas.ts';
import * as players from '../../moderation/players.ts';
import type { Store } from '../../store/store.ts';
import { formatTable, formatTime, quoteText } from './terminal.ts';

/** Without capitals, accents or whatever cannot be seen, none of which a host could be sure to type. */
const simplify = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase();

const describe = ({ id, name }: players.Player): string => `${quoteText(name)} (${id})`;

/** An id comes first, so that nobody can draw a ban away by taking another's id for a name. */
async function choosePlayer({ db }: Store, given: string): Promise<players.Player> {
  const all = await players.listPlayers(db);
  const identified = all.find(({ id }) => id === given);
  const named = all.filter(({ name }) => simplify(name) === simplify(given));
  const [only, second] = identified ? [identified] : named;
  if (!only) throw new Error(`No player has the id or the name ${quoteText(given)}. "players" finds them.`);
  if (second)
    throw new Error(
      `${named.length} players are called ${quoteText(given)}. Give an id, which "players" lists.`,
    );
  return only;
}

export async function find({ db }: Store, part: string, onlyBanned: boolean): Promise<string> {
  const found = (await players.listPlayers(db))
    .filter(
      ({ id, admitted_by, name }) =>
        id === part || admitted_by === part || simplify(name).includes(simplify(part)),
    )
    .filter(({ banned }) => !onlyBanned || banned !== null);
  if (found.length === 0 && part)
    throw new Error(`No ${onlyBanned ? 'banned ' : ''}player matches ${quoteText(part)}.`);
  if (found.length === 0) return onlyBanned ? 'Nobody is banned.' : 'There are no players.';
  const rows = found.map(({ id, created, admitted_by, banned, name }) => [
    id,
    formatTime(created),
    admitted_by ?? '-',
    banned === null ? '-' : formatTime(banned),
    quoteText(name),
  ]);
  return formatTable([['Player', 'Joined', 'Let in by', 'Banned', 'Name'], ...rows]);
}

export async function ban(store: Store, given: string): Promise<string> {
  const player = await choosePlayer(store, given);
  await players.ban(store, player.id);
  return `Banned ${describe(player)}. They have left every unfinished game.`;
}

export async function unban(store: Store, given: string): Promise<string> {
  const player = await choosePlayer(store, given);
  if (player.banned === null) throw new Error(`${describe(player)} is not banned.`);
  await players.unban(store, player.id);
  return `${describe(player)} can play again.`;
}

export async function rename(store: Store, given: string, typed: string): Promise<string> {
  const name = check(playerName, typed);
  const player = await choosePlayer(store, given);
  await players.renameEverywhere(store, player.id, name);
  return `Renamed ${describe(player)} to ${quoteText(name)}.`;
}

export async function remove(store: Store, id: string): Promise<string> {
  const player = await choosePlayer(store, id);
  if (player.id !== id) throw new Error(`Removal cannot be undone, so give the id of ${describe(player)}.`);
  await deletePlayer(store, id);
  return `Removed ${describe(player)}.`;
}
