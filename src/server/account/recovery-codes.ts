// A recovery code signs in any number of devices, until another replaces it. If using it spent it, a lost answer or a
// second cleared browser would lock its player out.
import { randomInt } from 'node:crypto';
import { coded } from '../../core/coded-message.ts';
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  formatRecoveryCode,
  type RecoveryMethods,
} from '../../online/account-protocol.ts';
import type { SignedIn } from '../../online/protocol.ts';
import { lockPlayer, recoverPlayer } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { hashOf } from '../secrets.ts';
import type { Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';

export async function listCodes(db: Db, player: string): Promise<RecoveryMethods['codes']> {
  const codes = await db
    .selectFrom('recovery_codes')
    .select(['created', 'kept'])
    .where('player_id', '=', player)
    .orderBy('created')
    .execute();
  return codes.map(({ created, kept }) => ({ created, kept: kept === 1 }));
}

/** The code works at once. The one that the player has kept goes on working, since this answer may never reach them. */
export function createCode(store: Store, player: string): Promise<string> {
  const characters = Array.from(
    { length: CODE_LENGTH },
    () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)],
  );
  const code = formatRecoveryCode(characters.join(''));
  return store.write(async (transaction) => {
    const { db } = transaction;
    await lockPlayer(transaction, player);
    await db.deleteFrom('recovery_codes').where('player_id', '=', player).where('kept', '=', 0).execute();
    await db
      .insertInto('recovery_codes')
      .values({ code_hash: hashOf(code), player_id: player, created: Date.now(), kept: 0 })
      .execute();
    return code;
  });
}

/** The player has this code, so it replaces any other. */
export function keepCode(store: Store, player: string, code: string): Promise<void> {
  return store.write(async (transaction) => {
    const { db } = transaction;
    await lockPlayer(transaction, player);
    const kept = await db
      .updateTable('recovery_codes')
      .set({ kept: 1 })
      .where('player_id', '=', player)
      .where('code_hash', '=', hashOf(code))
      .returning('code_hash')
      .executeTakeFirst();
    if (!kept)
      throw new Refusal(
        'conflict',
        coded('recovery-code-replaced', 'A newer code has replaced this one. Go back and make another.'),
      );
    await db
      .deleteFrom('recovery_codes')
      .where('player_id', '=', player)
      .where('code_hash', '!=', kept.code_hash)
      .execute();
  });
}

export async function signInWithCode(store: Store, code: string, label: string): Promise<SignedIn> {
  const found = await store.db
    .selectFrom('recovery_codes')
    .select(['player_id', 'kept'])
    .where('code_hash', '=', hashOf(code))
    .executeTakeFirst();
  if (!found)
    throw new Refusal(
      'unknown',
      coded(
        'recovery-code-unknown',
        'No player has that recovery code. Check each character, and that it is the latest code that you made.',
      ),
    );
  // To use a code is to show that it was kept.
  if (!found.kept) await keepCode(store, found.player_id, code);
  return recoverPlayer(store, found.player_id, label);
}
