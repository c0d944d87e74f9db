import { today } from '../../../ui/today.ts';

export const MODE_NAMES: Record<string, string> = {
  levels: 'Levels',
  classic: 'Classic',
  daily: 'Daily',
  blitz: 'Blitz',
  puzzle: 'Puzzle',
  custom: 'Custom',
};

/** A whole game's code follows it. */
export const REPLAY_PATH = '#/turn/r';
export const WORDS_REPLAY_PATH = '#/words/r';

const LINK_FIELDS = ['seed', 'rows', 'columns', 'faces', 'action', 'locks', 'board', 'supply'];

/** `#/turn/classic?seed=abc`. Nothing is checked here: the rules name what is wrong with a setup. */
export interface Route {
  mode: string;
  /** The query's setup fields, in a fixed order. It is empty when the route only names a mode. */
  link: string;
  /** The board of a puzzle that the link names by its id. */
  board?: string;
}

/** Drops what chat apps add: a second query, and the sentence's full stop or bracket. */
export function withoutJunk(hash: string): string {
  const [path, query] = hash.split(/\?(?=\w+=)/);
  const link = query ? `${path}?${query}` : hash;
  // A puzzle's board may really end in a gap.
  return link.replace(/puzzle.*board=[^&]*$/i.test(link) ? /[)\]].?$/ : /[.)\]]{1,9}$/, '');
}

/** A query's setup fields, in a fixed order. */
export function linkWith(fields: string[], given: URLSearchParams): string {
  const pairs = fields.map((field) => [field, given.get(field) ?? '']).filter(([, value]) => value);
  return new URLSearchParams(pairs).toString();
}

/** A full stop at the end would be taken for junk. */
export function queryOf(link: string): string {
  return link && `?${link.replace(/\.$/, '%2E')}`;
}

export function parseRoute(hash: string): Route | undefined {
  const [, name, query] = withoutJunk(hash).match(/^#\/turn\/([^/?&]+)\/?(?:[?&](.*))?$/i) ?? [];
  if (!name) return undefined;
  const mode = name.toLowerCase();
  const given = new URLSearchParams(query);
  if (mode === 'daily' && !given.get('seed')) given.set('seed', today());
  return { mode, link: linkWith(LINK_FIELDS, given) };
}

export function formatRoute({ mode, link }: Route): string {
  return `#/turn/${mode}${queryOf(link)}`;
}
