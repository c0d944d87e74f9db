// Registering a player where `REGISTRATION` is `invited`.
import { type CodedMessage, coded } from '../../core/coded-message.ts';
import type { SignedIn } from '../../online/protocol.ts';
import type { Entry } from '../../online/safety.ts';
import { addDeviceBySecret, findSignInBySecret } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { idFor, isSameSecret, newCode } from '../secrets.ts';
import type { Store, Transaction } from '../store/store.ts';
import { useEntryCode } from './entry-codes.ts';

const ENTRY_NEEDED = coded(
  'entry-needed',
  'New players need a game’s invitation or the host’s entry code here. If you have one and are not asked for it, update the app.',
);

/** The entry code or the player that lets a new player in, or the reason why none does. */
type Admission = { id: string } | CodedMessage;

/** A waiting game's invitation admits one for each seat but its maker's, in the name of the first who is seated. */
async function useInvitation(
  { db, lock }: Transaction,
  player: string,
  id: string,
  invite: string,
): Promise<Admission> {
  await lock('games', id);
  const game = await db
    .selectFrom('games')
    .select(['invite', 'status', 'seat_count'])
    .where('id', '=', id)
    .executeTakeFirst();
  const admitted = await db.selectFrom('admissions').select('player_id').where('game_id', '=', id).execute();
  const isLive = game?.status === 'waiting' && isSameSecret(invite, game.invite);
  if (!isLive || admitted.length >= game.seat_count - 1)
    return coded(
      'entry-invitation-spent',
      'That invitation can let in no more new players. Ask for a new one, or for an entry code.',
    );
  await db.insertInto('admissions').values({ game_id: id, player_id: player }).execute();
  return db
    .selectFrom('seats')
    .select('player_id as id')
    .where('game_id', '=', id)
    .orderBy('seat')
    .executeTakeFirstOrThrow();
}

/** An invitation is tried first, which spares the code. */
async function useEntry(
  transaction: Transaction,
  player: string,
  { game, invite, code }: Entry,
): Promise<void> {
  let admission: Admission = ENTRY_NEEDED;
  if (game && invite) admission = await useInvitation(transaction, player, game, invite);
  if (!('id' in admission) && code) admission = await useEntryCode(transaction.db, code);
  if (!('id' in admission)) throw new Refusal('forbidden', admission);
  await transaction.db
    .updateTable('players')
    .set({ admitted_by: admission.id })
    .where('id', '=', player)
    .execute();
}

/** A request that is sent again with its key gets the same player and token, so a lost answer spends nothing. */
export function admitPlayer(store: Store, name: string, label: string, entry: Entry): Promise<SignedIn> {
  const secret = JSON.stringify([entry.game, entry.invite, entry.code, entry.key ?? newCode()]);
  const id = idFor(`player ${secret}`);
  return store.write(async (transaction) => {
    const { db } = transaction;
    const isNew = await db
      .insertInto('players')
      .values({ id, name, created: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (isNew) {
      await useEntry(transaction, id, entry);
      await addDeviceBySecret(db, secret, id, label);
    }
    const signedIn = await findSignInBySecret(db, secret);
    if (!signedIn) throw new Refusal('forbidden', ENTRY_NEEDED);
    return signedIn;
  });
}
