// Turn's addresses.
import { pickQuery, prefixPattern, queryOf, stripChatSuffix } from '../../../app/addresses.ts';
import { today } from '../../../ui/today.ts';

/** A slash and a whole game's code follow it. */
export const REPLAY_ADDRESS = '#/turn/r';
export const REPLAY_ROUTE = prefixPattern(REPLAY_ADDRESS);
export const GAME_ROUTE = /^#\/turn\b/i;
const MODE_ROUTE = /^#\/turn\/([^/?&]+)\/?(?:[?&](.*))?$/i;

const LINK_FIELDS = ['seed', 'rows', 'columns', 'faces', 'action', 'locks', 'board', 'supply', 'stage'];

/** `#/turn/classic?seed=abc`. Nothing is checked here: the rules name what is wrong with a setup. */
export interface ModeRoute {
  mode: string;
  /** The query's setup fields, in a fixed order. It is empty when the route only names a mode. */
  link: string;
  /** The board of a puzzle that the link names by its id. */
  board?: string;
  /** The text of a stage that the link names by its id. */
  stage?: string;
}

export function parseRoute(hash: string): ModeRoute | undefined {
  // A puzzle's board may really end in a gap, which is written as a full stop.
  const endsInBoard = /puzzle.*board=[^&]*$/i.test(stripChatSuffix(hash, true));
  const [, name, query] = stripChatSuffix(hash, endsInBoard).match(MODE_ROUTE) ?? [];
  if (!name) return undefined;
  const mode = name.toLowerCase();
  const given = new URLSearchParams(query);
  if (mode === 'daily' && !given.get('seed')) given.set('seed', today());
  return { mode, link: pickQuery(LINK_FIELDS, given) };
}

export function formatRoute({ mode, link }: ModeRoute): string {
  return `#/turn/${mode}${queryOf(link)}`;
}

export function formatSetupQuery(fields: Record<string, string | number>): string {
  return new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)])).toString();
}
