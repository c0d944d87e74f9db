// What the games' addresses have in common. A "link" is the query that sets a game up, such as `seed=abc&rows=5`.

export const EMBED_ADDRESS = '#/embed';
/** Where files from other apps arrive. The manifest and the server name it too. */
export const RECEIVED_ADDRESS = '#/received';

/** Matches an address, and whatever follows it after a slash, a query or punctuation. */
export function prefixPattern(address: string): RegExp {
  return new RegExp(`^${address}(?![\\w-])`);
}

/** Drops what chat apps add: a second query, and the sentence's full stop or bracket. */
export function stripChatSuffix(hash: string, mayEndInFullStop = false): string {
  const [path, query] = hash.split(/\?(?=\w+=)/);
  const address = query ? `${path}?${query}` : hash;
  return address.replace(mayEndInFullStop ? /[)\]].?$/ : /[.)\]]{1,9}$/, '');
}

/** Those of a query's `fields` that are set, in that order. */
export function pickQuery(fields: string[], given: URLSearchParams): string {
  const pairs = fields.map((field) => [field, given.get(field) ?? '']).filter(([, value]) => value);
  return new URLSearchParams(pairs).toString();
}

/** A link as the end of an address. A last full stop is escaped, or it would be taken for junk. */
export function queryOf(link: string): string {
  return link && `?${link.replace(/\.$/, '%2E')}`;
}

/** An address in full, to send to someone. */
export function urlOf(address: string): string {
  return location.origin + location.pathname + address;
}
