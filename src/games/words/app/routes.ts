import { linkWith, withoutJunk } from '../../turn/app/routes.ts';

const LINK_FIELDS = ['seed', 'players', 'layout', 'rack', 'cgp'];

/** The setup fields of `#/words?seed=abc`, as a query in a fixed order. It is empty if the address has none. */
export function linkIn(hash: string): string {
  const [, query] = withoutJunk(hash).match(/^#\/words\/?[?&](.*)$/i) ?? [];
  return linkWith(LINK_FIELDS, new URLSearchParams(query));
}
