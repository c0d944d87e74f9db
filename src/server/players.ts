// Players and their devices. Each device has a token of its own, of which only the hash is stored.
import type { Account, SignedIn, SignInLink } from '../online/protocol.ts';
import { Refusal } from './refusal.ts';
import { hashOf, newCode, newId, newToken } from './secrets.ts';
import type { Store } from './store/store.ts';
import type { Db } from './store/tables.ts';
import { HOUR, MINUTE } from './time.ts';

const MOST_DEVICES = 20;
const LINK_LIFE = 10 * MINUTE;

/** A player, on one of their devices. */
export interface Caller {
  id: string;
  name: string;
  device: string;
}

async function checkRoom(db: Db, player: string): Promise<void> {
  const devices = await db.selectFrom('devices').select('id').where('player_id', '=', player).execute();
  if (devices.length >= MOST_DEVICES)
    throw new Refusal('conflict', `A player can have ${MOST_DEVICES} devices. Sign one out first.`);
}

/** Returns its token. */
async function addDevice(db: Db, player: string, label: string): Promise<string> {
  const token = newToken();
  const now = Date.now();
  await db
    .insertInto('devices')
    .values({ id: newId(), player_id: player, token_hash: hashOf(token), label, created: now, used: now })
    .execute();
  return token;
}

async function refusalOf(db: Db, token: string): Promise<Refusal> {
  const known = await db
    .selectFrom('signed_out')
    .selectAll()
    .where('token_hash', '=', hashOf(token))
    .executeTakeFirst();
  return known
    ? new Refusal('signed-out', 'This device has been signed out.')
    : new Refusal('unauthorised', 'The server does not know this device.');
}

/** Throws a Refusal for a token that is no good. */
export async function identify(store: Store, token: string): Promise<Caller> {
  const found = await store.db
    .selectFrom('devices')
    .innerJoin('players', 'players.id', 'devices.player_id')
    .select(['players.id', 'players.name', 'devices.id as device', 'devices.used'])
    .where('token_hash', '=', hashOf(token))
    .executeTakeFirst();
  if (!found) throw await refusalOf(store.db, token);
  const { used, ...caller } = found;
  const now = Date.now();
  if (now - used > HOUR)
    await store.write(({ db }) =>
      db.updateTable('devices').set({ used: now }).where('id', '=', caller.device).execute(),
    );
  return caller;
}

export function signOut(store: Store, { id: player }: Caller, device: string): Promise<void> {
  return store.write(async ({ db, notify }) => {
    const ended = await db
      .deleteFrom('devices')
      .where('id', '=', device)
      .where('player_id', '=', player)
      .returning('token_hash')
      .executeTakeFirst();
    if (!ended) throw new Refusal('unknown', 'You have no such device.');
    await db.insertInto('signed_out').values(ended).execute();
    notify({ type: 'signed-out', player, device });
  });
}

export function createLink(store: Store, { id, device }: Caller): Promise<SignInLink> {
  return store.write(async ({ db }) => {
    await checkRoom(db, id);
    const code = newCode();
    const link = { code_hash: hashOf(code), expires: Date.now() + LINK_LIFE };
    await db
      .insertInto('links')
      .values({ device_id: device, ...link })
      .onConflict((conflict) => conflict.column('device_id').doUpdateSet(link))
      .execute();
    return { code, expires: link.expires };
  });
}

/** Deleting the link is what claims it, so of two devices that race for one, one gets it. */
export function useLink(store: Store, code: string, label: string): Promise<SignedIn> {
  return store.write(async ({ db, lock }) => {
    const link = await db
      .deleteFrom('links')
      .where('code_hash', '=', hashOf(code))
      .where('expires', '>', Date.now())
      .returning('device_id')
      .executeTakeFirst();
    if (!link)
      throw new Refusal(
        'unknown',
        'That sign-in link has been used or has expired. Make a new one on your other device.',
      );
    const player = await db
      .selectFrom('devices')
      .innerJoin('players', 'players.id', 'devices.player_id')
      .select(['players.id', 'players.name'])
      .where('devices.id', '=', link.device_id)
      .executeTakeFirstOrThrow();
    await lock('players', player.id);
    await checkRoom(db, player.id);
    return { ...player, token: await addDevice(db, player.id, label) };
  });
}

export function createPlayer(store: Store, name: string, label: string): Promise<SignedIn> {
  return store.write(async ({ db }) => {
    const id = newId();
    await db.insertInto('players').values({ id, name, created: Date.now(), present_until: null }).execute();
    return { id, name, token: await addDevice(db, id, label) };
  });
}

export async function renamePlayer(store: Store, { id }: Caller, name: string): Promise<void> {
  await store.write(({ db }) => db.updateTable('players').set({ name }).where('id', '=', id).execute());
}

export async function accountOf({ db }: Store, { id, name, device }: Caller): Promise<Account> {
  const devices = await db
    .selectFrom('devices')
    .select(['id', 'label', 'created', 'used'])
    .where('player_id', '=', id)
    .orderBy('created')
    .execute();
  return { id, name, devices: devices.map((row) => ({ ...row, current: row.id === device })) };
}
