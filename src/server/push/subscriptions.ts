// Each device may have one push subscription, which goes when the device is signed out.
import type { PushStatus } from '../../online/push-protocol.ts';
import { readGames } from '../games/queries.ts';
import { type Caller, lockPlayer } from '../players.ts';
import { Refusal } from '../refusal.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { PushSubscriptionRow } from '../store/tables.ts';
import { queueTimeWarning } from './queue.ts';
import { readKeys } from './vapid.ts';

/** Where a browser takes pushes, and the keys that they are encrypted for. Only that browser knows `auth`. */
export type Destination = Pick<PushSubscriptionRow, 'endpoint' | 'service' | 'p256dh' | 'auth'>;

export async function readPushStatus(store: Store, { device }: Caller): Promise<PushStatus> {
  const { publicKey } = await readKeys(store);
  const row = await store.db
    .selectFrom('push_subscriptions')
    .select(['endpoint', 'chat', 'language'])
    .where('device_id', '=', device)
    .executeTakeFirst();
  return { key: publicKey, subscription: row ? { ...row, chat: row.chat === 1 } : null };
}

/** The turns that are under way had their warnings queued before this device could be sent one. */
async function queueTimeWarnings(transaction: Transaction, { id, device }: Caller): Promise<void> {
  const { db } = transaction;
  const own = db.selectFrom('seats').select('game_id').where('player_id', '=', id);
  const games = await readGames(db, (where) =>
    where('games.id', 'in', own).and('games.deadline', 'is not', null),
  );
  for (const game of games) await queueTimeWarning(transaction, game, device);
}

/** An endpoint that another device holds moves to this one, if the caller knows its secret and so has that browser. */
export function subscribe(
  store: Store,
  caller: Caller,
  chosen: Omit<PushSubscriptionRow, 'device_id' | 'player_id'>,
): Promise<void> {
  const row = { ...chosen, device_id: caller.device, player_id: caller.id };
  return store.write(async (transaction) => {
    const { db } = transaction;
    await lockPlayer(transaction, caller.id);
    const before = await db
      .deleteFrom('push_subscriptions')
      .where('device_id', '=', caller.device)
      .returning('device_id')
      .executeTakeFirst();
    const stored = await db
      .insertInto('push_subscriptions')
      .values(row)
      .onConflict((conflict) =>
        conflict.column('endpoint').doUpdateSet(row).where('push_subscriptions.auth', '=', row.auth),
      )
      .returning('device_id')
      .executeTakeFirst();
    if (!stored) throw new Refusal('conflict', 'That push subscription belongs to another device.');
    if (!before) await queueTimeWarnings(transaction, caller);
  });
}

export async function unsubscribe(store: Store, { device }: Caller): Promise<void> {
  await store.write(({ db }) =>
    db.deleteFrom('push_subscriptions').where('device_id', '=', device).execute(),
  );
}

/** For a subscription that the browser has replaced while the app was closed. The old one's secret stands for a token. */
export function renewSubscription(store: Store, old: Destination, next: Destination): Promise<void> {
  return store.write(async ({ db }) => {
    const holder = db.selectFrom('push_subscriptions as other').select('other.device_id');
    const renewed = await db
      .updateTable('push_subscriptions')
      .set(next)
      .where('endpoint', '=', old.endpoint)
      .where('auth', '=', old.auth)
      .where(({ not, exists }) =>
        not(
          exists(
            holder.where('other.endpoint', '=', next.endpoint).where('other.endpoint', '!=', old.endpoint),
          ),
        ),
      )
      .returning('device_id')
      .executeTakeFirst();
    if (!renewed)
      throw new Refusal('unknown', 'There is no such push subscription, or the new one is in use.');
  });
}

/** For those that their push service no longer has. */
export async function dropSubscriptions(store: Store, endpoints: string[]): Promise<void> {
  if (endpoints.length === 0) return;
  await store.write(({ db }) =>
    db.deleteFrom('push_subscriptions').where('endpoint', 'in', endpoints).execute(),
  );
}
