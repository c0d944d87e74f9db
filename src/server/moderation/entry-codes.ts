// The codes with which a host lets new players in. Only their hashes are stored.
import { type CodedMessage, coded } from '../../core/coded-message.ts';
import { hashOf, newCode, newId } from '../secrets.ts';
import type { Store } from '../store/store.ts';
import type { Db, EntryCodeRow } from '../store/tables.ts';

/** Hexadecimal digits, which makes 100 bits. */
const CODE_LENGTH = 25;

/** Capitals, spaces and dashes make no difference, nor do the letters that look like 0 and 1. A whole link will do. */
function hashOfTyped(typed: string): string {
  const code = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^.*\/entry\//s, '');
  return hashOf(
    code
      .replaceAll('o', '0')
      .replace(/[il]/g, '1')
      .replace(/[^a-z\d]/g, ''),
  );
}

/** Resolves with the code in groups of five, which is the only time that it can be seen. */
export async function createEntryCode(
  store: Store,
  terms: Pick<EntryCodeRow, 'note' | 'uses' | 'expires'>,
): Promise<{ id: string; code: string }> {
  const id = newId();
  const code = newCode()
    .slice(0, CODE_LENGTH)
    .replace(/.{5}(?!$)/g, '$&-');
  const row = { ...terms, id, code_hash: hashOfTyped(code), used: 0, created: Date.now() };
  await store.write(({ db }) => db.insertInto('entry_codes').values(row).execute());
  return { id, code };
}

export function listEntryCodes(db: Db): Promise<EntryCodeRow[]> {
  return db.selectFrom('entry_codes').selectAll().orderBy('created').execute();
}

/** Takes a code's id, or the code itself. Resolves with whether there was one. */
export function revokeEntryCode(store: Store, idOrCode: string): Promise<boolean> {
  return store.write(async ({ db }) => {
    const revoked = await db
      .deleteFrom('entry_codes')
      .where((where) => where('id', '=', idOrCode).or('code_hash', '=', hashOfTyped(idOrCode)))
      .returning('id')
      .executeTakeFirst();
    return revoked !== undefined;
  });
}

/** Takes one of a code's uses and gives its id, or says why not. It is one statement, so of two who race for the last use, one gets it. */
export async function useEntryCode(db: Db, typed: string): Promise<{ id: string } | CodedMessage> {
  const hash = hashOfTyped(typed);
  const used = await db
    .updateTable('entry_codes')
    .set((row) => ({ used: row('used', '+', 1) }))
    .where('code_hash', '=', hash)
    .whereRef('used', '<', 'uses')
    .where((where) => where('expires', 'is', null).or('expires', '>', Date.now()))
    .returning('id')
    .executeTakeFirst();
  if (used) return used;
  const known = await db
    .selectFrom('entry_codes')
    .select('id')
    .where('code_hash', '=', hash)
    .executeTakeFirst();
  return known
    ? coded('entry-code-spent', 'That entry code has been used up or has expired. Ask the host for another.')
    : coded(
        'entry-code-unknown',
        'That is not an entry code of this server. Check it, or ask the host for another.',
      );
}
