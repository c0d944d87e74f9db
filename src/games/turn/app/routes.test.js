import { expect, test } from 'vitest';
import { formatRoute, parseRoute } from './routes.ts';

const JUNK = ['', '.', '...', ')', ').', ']', '?utm_source=chat', '&fbclid=abc', '?utm_source=chat).'];

test.each([
  ['#/turn/blitz', { mode: 'blitz', link: '' }],
  ['#/turn/daily?seed=2026-12-25', { mode: 'daily', link: 'seed=2026-12-25' }],
  ['#/turn/classic?seed=what?', { mode: 'classic', link: 'seed=what%3F' }],
  ['#/turn/custom?board=uul/dru/rdl', { mode: 'custom', link: 'board=uul%2Fdru%2Frdl' }],
])('what a chat app adds to %s is ignored', (hash, route) => {
  for (const junk of JUNK) expect(parseRoute(hash + junk), junk).toEqual(route);
});

test('a puzzle may end in a gap, and a seed in a full stop that is escaped', () => {
  expect(parseRoute('#/turn/puzzle?board=u./u./l.)').link).toBe('board=u.%2Fu.%2Fl.');
  const route = { mode: 'classic', link: 'seed=etc.' };
  expect(parseRoute(formatRoute(route))).toEqual(route);
});
