// Players and their devices. Each device has a token of its own, of which only the hash is stored.
import { coded } from '../core/coded-message.ts';
import type { Account, SignedIn, SignInLink } from '../online/protocol.ts';
import { Refusal } from './refusal.ts';
import { hashOf, idFor, newCode, newId, newToken } from './secrets.ts';
import { compiledOnce } from './store/compiled.ts';
import type { Store, Transaction } from './store/store.ts';
import type { Db, DeviceRow } from './store/tables.ts';
import { DAY, HOUR, MINUTE } from './time.ts';

const MOST_DEVICES = 20;
const LINK_LIFE = 10 * MINUTE;
const RETRY_WITHIN = DAY;

/** A player, on one of their devices. */
export interface Caller {
  id: string;
  name: string;
  device: string;
}

const signedOut = (): Refusal =>
  new Refusal('signed-out', coded('device-signed-out', 'This device has been signed out.'));

function checkNotRemoved({ deleted, banned }: { deleted: number | null; banned: number | null }): void {
  if (deleted !== null) throw signedOut();
  if (banned !== null)
    throw new Refusal('forbidden', coded('player-banned', 'The host of this server has banned this player.'));
}

/** Refuses a player who has been deleted or banned since their request came in. Returns their name. */
export async function lockPlayer({ db, lock }: Transaction, id: string): Promise<string> {
  await lock('players', id);
  const player = await db
    .selectFrom('players')
    .select(['name', 'deleted', 'banned'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  checkNotRemoved(player);
  return player.name;
}

async function checkDeviceCount(db: Db, player: string): Promise<void> {
  const devices = await db.selectFrom('devices').select('id').where('player_id', '=', player).execute();
  if (devices.length >= MOST_DEVICES)
    throw new Refusal(
      'conflict',
      coded('too-many-devices', 'A player can have {most} devices. Sign one out first.', {
        most: MOST_DEVICES,
      }),
    );
}

async function addDevice(
  db: Db,
  token: string,
  device: Pick<DeviceRow, 'id' | 'player_id' | 'token_salt' | 'label'>,
): Promise<void> {
  const now = Date.now();
  await db
    .insertInto('devices')
    .values({ ...device, token_hash: hashOf(token), created: now, used: now })
    .execute();
}

async function refusalOf(db: Db, token: string): Promise<Refusal> {
  const known = await db
    .selectFrom('signed_out')
    .selectAll()
    .where('token_hash', '=', hashOf(token))
    .executeTakeFirst();
  return known
    ? signedOut()
    : new Refusal('unauthorised', coded('device-unknown', 'The server does not know this device.'));
}

const readDevices = compiledOnce((db, tokenHashes) =>
  db
    .selectFrom('devices')
    .innerJoin('players', 'players.id', 'devices.player_id')
    .select(['players.id', 'players.name', 'devices.id as device', 'devices.created', 'devices.used'])
    .select(['players.deleted', 'players.banned'])
    .where('token_hash', 'in', tokenHashes),
);

/** Throws a Refusal for a token that is no good. */
export async function identify(store: Store, token: string): Promise<Caller> {
  const [found] = await readDevices(store.db, [hashOf(token)]);
  if (!found) throw await refusalOf(store.db, token);
  const { created, used, deleted, banned, ...caller } = found;
  checkNotRemoved({ deleted, banned });
  const now = Math.max(Date.now(), created + 1);
  if (used === created || now - used > HOUR)
    await store
      .write(({ db }) =>
        db.updateTable('devices').set({ used: now }).where('id', '=', caller.device).execute(),
      )
      // A database that is full can still be read. The device's next request tries again.
      .catch(() => {});
  return caller;
}

/** Resolves with whether the player had that device. */
function removeDevice(store: Store, player: string, device: string): Promise<boolean> {
  return store.write(async ({ db, notify }) => {
    const ended = await db
      .deleteFrom('devices')
      .where('id', '=', device)
      .where('player_id', '=', player)
      .returning('token_hash')
      .executeTakeFirst();
    if (!ended) return false;
    await db.insertInto('signed_out').values(ended).execute();
    notify({ type: 'signed-out', player, device });
    return true;
  });
}

export async function signOut(store: Store, { id }: Caller, device: string): Promise<void> {
  if (!(await removeDevice(store, id, device)))
    throw new Refusal('unknown', coded('no-such-device', 'You have no such device.'));
}

/** Signs out the device that has this token, even if its player is banned. */
export async function signOutToken(store: Store, token: string): Promise<void> {
  const device = await store.db
    .selectFrom('devices')
    .select(['id', 'player_id'])
    .where('token_hash', '=', hashOf(token))
    .executeTakeFirst();
  if (!device) throw await refusalOf(store.db, token);
  await removeDevice(store, device.player_id, device.id);
}

/** Signs out all but the `spared` devices that were used last. One whose token was never used goes first. */
export async function signOutDevices(store: Store, player: string, spared = 0): Promise<void> {
  const devices = await store.db
    .selectFrom('devices')
    .select('id')
    .where('player_id', '=', player)
    .orderBy((eb) => eb('used', '=', eb.ref('created')))
    .orderBy('used', 'desc')
    .execute();
  for (const { id } of devices.slice(spared)) await removeDevice(store, player, id);
}

/**
 * Signs in a player who has shown a passkey or a recovery code. They may have no device left from which to sign
 * another out, so at the limit this does it for them.
 */
export async function recoverPlayer(store: Store, id: string, label: string): Promise<SignedIn> {
  await store.write((transaction) => lockPlayer(transaction, id));
  await signOutDevices(store, id, MOST_DEVICES - 1);
  return store.write(async (transaction) => {
    const name = await lockPlayer(transaction, id);
    const token = newToken();
    await addDevice(transaction.db, token, { id: newId(), player_id: id, token_salt: null, label });
    return { id, name, token };
  });
}

export function createLink(store: Store, { id, device }: Caller): Promise<SignInLink> {
  return store.write(async ({ db }) => {
    await checkDeviceCount(db, id);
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

/** Deleting the link is what claims it, so of two devices that race for one, one gets it. Returns its player. */
async function claimLink(db: Db, code: string): Promise<string | undefined> {
  const link = await db
    .deleteFrom('links')
    .where('code_hash', '=', hashOf(code))
    .where('expires', '>', Date.now())
    .returning('device_id')
    .executeTakeFirst();
  if (!link) return undefined;
  const maker = await db
    .selectFrom('devices')
    .select('player_id')
    .where('id', '=', link.device_id)
    .executeTakeFirstOrThrow();
  return maker.player_id;
}

// A sign-in that is sent again has the same secret, and finds by it the device that it made. It gets the same token, so
// a copy that arrives late cannot undo the one that was answered.

const saltedToken = (salt: string, secret: string): string => hashOf(`${salt} ${secret}`);

export function addDeviceBySecret(db: Db, secret: string, player: string, label: string): Promise<void> {
  const salt = newCode();
  return addDevice(db, saltedToken(salt, secret), {
    id: idFor(secret),
    player_id: player,
    token_salt: salt,
    label,
  });
}

export async function findSignInBySecret(db: Db, secret: string): Promise<SignedIn | undefined> {
  const added = await db
    .selectFrom('devices')
    .innerJoin('players', 'players.id', 'devices.player_id')
    .select(['players.id', 'players.name', 'devices.token_salt'])
    .where('devices.id', '=', idFor(secret))
    .where('devices.created', '>', Date.now() - RETRY_WITHIN)
    .executeTakeFirst();
  if (!added?.token_salt) return undefined;
  return { id: added.id, name: added.name, token: saltedToken(added.token_salt, secret) };
}

export function useLink(store: Store, code: string, label: string, key = newCode()): Promise<SignedIn> {
  const secret = `${code} ${key}`;
  return store.write(async (transaction) => {
    const { db } = transaction;
    const player = await claimLink(db, code);
    if (player) {
      await lockPlayer(transaction, player);
      await checkDeviceCount(db, player);
      await addDeviceBySecret(db, secret, player, label);
    }
    const signedIn = await findSignInBySecret(db, secret);
    if (signedIn) return signedIn;
    throw new Refusal(
      'unknown',
      coded(
        'sign-in-link-spent',
        'That sign-in link has been used or has expired. Make a new one on your other device.',
      ),
    );
  });
}

export function createPlayer(store: Store, name: string, label: string): Promise<SignedIn> {
  return store.write(async ({ db }) => {
    const id = newId();
    const token = newToken();
    await db.insertInto('players').values({ id, name, created: Date.now(), present_until: null }).execute();
    await addDevice(db, token, { id: newId(), player_id: id, token_salt: null, label });
    return { id, name, token };
  });
}

export function renamePlayer(store: Store, { id }: Caller, name: string): Promise<void> {
  return store.write(async (transaction) => {
    const { db, notify } = transaction;
    await lockPlayer(transaction, id);
    await db.updateTable('players').set({ name }).where('id', '=', id).execute();
    notify({ type: 'renamed', player: id, name });
  });
}

export async function accountOf({ db }: Store, { id, name, device }: Caller): Promise<Account> {
  const devices = await db
    .selectFrom('devices')
    .select(['id', 'label', 'created', 'used'])
    .where('player_id', '=', id)
    .orderBy('created')
    .execute();
  return {
    id,
    name,
    devices: devices.map((row) => {
      const current = row.id === device;
      return { ...row, current, confirmed: current || row.used !== row.created };
    }),
  };
}
