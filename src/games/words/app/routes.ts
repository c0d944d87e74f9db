// Words' addresses.
import { pickQuery, prefixPattern, queryOf, stripChatSuffix } from '../../../app/addresses.ts';
import { coded } from '../../../core/coded-message.ts';

/** A slash and a whole game's code follow it. */
export const REPLAY_ADDRESS = '#/words/r';
export const ONLINE_ADDRESS = '#/words/online';
/** The Study sheet, and the tools that it offers. */
export const STUDY_ADDRESSES = {
  study: '#/words/study',
  lookup: '#/words/lookup',
  recorder: '#/words/recorder',
  train: '#/words/train',
};

export type StudyPage = keyof typeof STUDY_ADDRESSES;

export const REPLAY_ROUTE = prefixPattern(REPLAY_ADDRESS);
/**
 * Each part is letters and digits, so whatever a chat app adds after them falls away. The second half matches an
 * address that was cut within `join` or `signin`.
 */
export const ONLINE_ROUTE =
  /^#\/words\/(?:(online|join|signin|entry)(?![\w-])(?:\/([A-Za-z\d]+)(?:\/([A-Za-z\d]+))?)?|(?:joi?|j|signi?|sig?|s)$)/;

export const CUT_LINK = coded(
  'online-link-cut-short',
  'This link has been cut short or changed. Ask for the whole of it.',
);

const LINK_FIELDS = ['seed', 'players', 'layout', 'rack', 'tiles', 'cgp', 'challenge', 'clock'];

export type OnlineRoute =
  | { to: 'home' }
  | { to: 'game'; id: string }
  | { to: 'join'; id: string; invite: string }
  | { to: 'signin'; code: string }
  | { to: 'entry'; code: string }
  /** An invitation or a sign-in link that has lost its end. */
  | { to: 'cut' };

export const gameAddress = (link: string): string => `#/words${queryOf(link)}`;
export const onlineGameAddress = (id: string): string => `${ONLINE_ADDRESS}/${id}`;
export const joinAddress = (id: string, invite: string): string => `#/words/join/${id}/${invite}`;
export const signInAddress = (code: string): string => `#/words/signin/${code}`;

/** The setup fields of `#/words?seed=abc`, as a query in a fixed order. It is empty if the address has none. */
export function setupQueryIn(hash: string): string {
  const [, query] = stripChatSuffix(hash).match(/^#\/words\/?[?&](.*)$/i) ?? [];
  return pickQuery(LINK_FIELDS, new URLSearchParams(query));
}

export function parseStudyRoute(hash: string): StudyPage | undefined {
  const pages = Object.keys(STUDY_ADDRESSES) as StudyPage[];
  return pages.find((page) => prefixPattern(STUDY_ADDRESSES[page]).test(hash));
}

export function parseOnlineRoute(hash: string): OnlineRoute | undefined {
  const [whole, name, first, second] = hash.match(ONLINE_ROUTE) ?? [];
  if (name === 'online') return first ? { to: 'game', id: first } : { to: 'home' };
  if (name === 'join' && first && second) return { to: 'join', id: first, invite: second };
  if (name === 'signin' && first) return { to: 'signin', code: first };
  if (name === 'entry' && first) return { to: 'entry', code: first };
  return whole ? { to: 'cut' } : undefined;
}

/** Finds a link among the words of a message, or takes a sign-in code by itself. `host` is the link's, if it has one. */
export function parsePasted(pasted: string): (OnlineRoute & { host?: string }) | undefined {
  // Some chat apps escape a link's `#` and slashes.
  const text = pasted.trim().replace(/%23|%2f/gi, decodeURIComponent);
  if (/^[A-Za-z\d]+$/.test(text)) return { to: 'signin', code: text };
  const route = parseOnlineRoute(text.slice(text.indexOf('#/words/')));
  const [, host] = text.match(/https?:\/\/([^/\s#]+)\S*#\/words\//) ?? [];
  return route && { ...route, host };
}
