// The server's keys, and the signed header by which a push service knows it (RFC 8292).
import { LRUCache } from 'lru-cache';
import type { VapidKeys } from 'web-push';
import type { Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { HOUR } from '../time.ts';

/** A signature lasts twelve hours. Apple asks for no more than one an hour. */
const REUSE_FOR = 6 * HOUR;
/** For a server that has no public address, as on a developer's machine. */
const NO_CONTACT = 'mailto:tileturn@example.com';

/** It is slow to load, and a server may never need it. */
export const loadWebPush = () => import('web-push');

const selectKeys = (db: Db) =>
  db.selectFrom('push_keys').select(['public_key as publicKey', 'private_key as privateKey']);

/** Makes the keys when they are first needed. Of instances that race, all use the first one's. */
export async function readKeys(store: Store): Promise<VapidKeys> {
  const stored = await selectKeys(store.db).executeTakeFirst();
  if (stored) return stored;
  const { publicKey, privateKey } = (await loadWebPush()).generateVAPIDKeys();
  return store.write(async ({ db }) => {
    await db
      .insertInto('push_keys')
      .values({ id: 1, public_key: publicKey, private_key: privateKey })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return selectKeys(db).executeTakeFirstOrThrow();
  });
}

/** An address's origin, if a push service would take it as a way to reach the host. Apple refuses localhost. */
export function contactFrom(address: string | undefined): string | undefined {
  const url = address && URL.canParse(address) ? new URL(address) : undefined;
  const isPublic = url?.protocol === 'https:' && url.hostname.includes('.') && url.origin.length <= 300;
  return isPublic ? url.origin : undefined;
}

const signed = new LRUCache<string, string>({ max: 200, ttl: REUSE_FOR });

/** The `Authorization` header for a push service's origin. */
export async function authorizationFor(
  origin: string,
  keys: VapidKeys,
  contact = NO_CONTACT,
): Promise<string> {
  const { getVapidHeaders } = await loadWebPush();
  const name = `${origin} ${contact} ${keys.publicKey}`;
  let header = signed.get(name);
  if (!header) {
    header = getVapidHeaders(origin, contact, keys.publicKey, keys.privateKey, 'aes128gcm').Authorization;
    signed.set(name, header);
  }
  return header;
}
