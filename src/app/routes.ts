export const MODE_NAMES: Record<string, string> = { levels: 'Levels', classic: 'Classic', custom: 'Custom' };

const LINK_FIELDS = ['seed', 'rows', 'columns', 'faces', 'action', 'locks', 'board', 'supply'];

/** `#/turn/classic?seed=abc`. Nothing is checked here: the rules name what is wrong with a setup. */
export interface Route {
  mode: string;
  /** The query's setup fields, in a fixed order. It is empty when the route only names a mode. */
  link: string;
}

export function parseRoute(hash: string): Route | undefined {
  const [, mode, query] = hash.match(/^#\/turn\/([^/?]+)\/?(?:\?(.*))?$/i) ?? [];
  if (!mode) return undefined;
  const given = new URLSearchParams(query);
  const fields = LINK_FIELDS.map((field) => [field, given.get(field) ?? '']).filter(([, value]) => value);
  return { mode: mode.toLowerCase(), link: new URLSearchParams(fields).toString() };
}

export function formatRoute({ mode, link }: Route): string {
  return `#/turn/${mode}${link && `?${link}`}`;
}
