// The passkeys and challenges that are stored. webauthn.ts makes and checks them.
import { coded } from '../../core/coded-message.ts';
import type { Passkey } from '../../online/account-protocol.ts';
import { Refusal } from '../refusal.ts';
import type { Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';

export async function expireChallenges(store: Store): Promise<void> {
  const now = Date.now();
  const expired = store.db.selectFrom('passkey_challenges').select('expires').where('expires', '<=', now);
  if (await expired.limit(1).executeTakeFirst())
    await store.write(({ db }) => db.deleteFrom('passkey_challenges').where('expires', '<=', now).execute());
}

export function listPasskeys(db: Db, player: string): Promise<Passkey[]> {
  return db
    .selectFrom('passkeys')
    .select(['id', 'label', 'site', 'created', 'used'])
    .where('player_id', '=', player)
    .orderBy('created')
    .execute();
}

export async function removePasskey(store: Store, player: string, id: string): Promise<void> {
  const removed = await store.write(({ db }) =>
    db.deleteFrom('passkeys').where('id', '=', id).where('player_id', '=', player).returning('id').execute(),
  );
  if (removed.length === 0)
    throw new Refusal('unknown', coded('no-such-passkey', 'You have no such passkey.'));
}
