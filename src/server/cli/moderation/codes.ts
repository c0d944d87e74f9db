import { createEntryCode, listEntryCodes, revokeEntryCode } from '../../moderation/entry-codes.ts';
import type { Settings } from '../../settings.ts';
import type { Store } from '../../store/store.ts';
import { DAY } from '../../time.ts';
import { formatTable, formatTime, quoteText } from './terminal.ts';

const formatExpiry = (expires: number | null): string => (expires === null ? 'never' : formatTime(expires));

export async function make(
  store: Store,
  { publicUrl, registration }: Settings,
  { uses, days, note = '' }: { uses: number; days?: number; note?: string },
): Promise<string> {
  const expires = days === undefined ? null : Date.now() + days * DAY;
  const { id, code } = await createEntryCode(store, { uses, expires, note });
  if (registration === 'open')
    console.error('REGISTRATION is open, so nobody needs a code until it is invited.');
  return formatTable([
    ['Code', code],
    ...(publicUrl ? [['Link', `${publicUrl}#/words/entry/${code.replaceAll('-', '')}`]] : []),
    ['Id', id],
    ['Uses', String(uses)],
    ['Expires', formatExpiry(expires)],
  ]);
}

export async function list({ db }: Store): Promise<string> {
  const codes = await listEntryCodes(db);
  if (codes.length === 0) return 'There are no entry codes.';
  const rows = codes.map(({ id, created, used, uses, expires, note }) => [
    id,
    formatTime(created),
    `${used} of ${uses}`,
    formatExpiry(expires),
    note && quoteText(note),
  ]);
  return formatTable([['Id', 'Made', 'Used', 'Expires', 'Note'], ...rows]);
}

export async function revoke(store: Store, idOrCode: string): Promise<string> {
  if (!(await revokeEntryCode(store, idOrCode)))
    throw new Error('There is no such entry code. "codes list" gives their ids.');
  return 'Revoked the code. The players whom it has let in stay.';
}
