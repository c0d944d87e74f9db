export type OnlineRoute =
  | { to: 'home' }
  | { to: 'game'; id: string }
  | { to: 'join'; id: string; invite: string }
  | { to: 'signin'; code: string }
  /** An invitation or a sign-in link that has lost its end. */
  | { to: 'cut' };

export const CUT_LINK = 'This link has been cut short or changed. Ask for the whole of it.';

/** Each part is letters and digits, so whatever a chat app adds after them falls away. */
const ROUTE = /^#\/words\/(online|join|signin)(?![\w-])(?:\/([A-Za-z\d]+)(?:\/([A-Za-z\d]+))?)?/;

const STUMP = /^#\/words\/(joi?|j|signi?|sig?|s)$/;

export function parseOnlineRoute(hash: string): OnlineRoute | undefined {
  const [, name, first, second] = hash.match(ROUTE) ?? [];
  if (name === 'online') return first ? { to: 'game', id: first } : { to: 'home' };
  if (name === 'join') return first && second ? { to: 'join', id: first, invite: second } : { to: 'cut' };
  if (name === 'signin') return first ? { to: 'signin', code: first } : { to: 'cut' };
  return STUMP.test(hash) ? { to: 'cut' } : undefined;
}

/** Some chat apps escape a link's `#` and slashes. */
export const unescaped = (text: string): string => text.replace(/%23|%2f/gi, decodeURIComponent);

/** Finds a link among the words of a message, or takes a sign-in code by itself. */
export function parsePasted(text: string): OnlineRoute | undefined {
  const code = text.trim();
  if (/^[A-Za-z\d]+$/.test(code)) return { to: 'signin', code };
  return parseOnlineRoute(text.slice(text.indexOf('#/words/')));
}
