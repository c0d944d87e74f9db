import type { Account, SignedIn } from '../../games/words/online/protocol.ts';
import { addDevice, type Caller } from '../players.ts';
import { newId } from '../secrets.ts';
import type { Store } from '../store/store.ts';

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
