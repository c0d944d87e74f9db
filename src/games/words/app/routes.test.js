import { expect, test } from 'vitest';
import { parseOnlineRoute, parsePasted, parseStudyRoute } from './routes.ts';

const INVITATION = { to: 'join', id: 'aB3', invite: 'Zz9' };

test.each(['', '.', ').', '/', '?utm_source=chat', '&fbclid=1', '%20see%20you'])(
  'an invitation followed by "%s" is the same invitation',
  (junk) => expect(parseOnlineRoute(`#/words/join/aB3/Zz9${junk}`)).toEqual(INVITATION),
);

test.each(['jo', 'join', 'join/', 'join/aB3', 'join/aB3/', 'sign', 'signin/'])('#/words/%s is cut', (rest) =>
  expect(parseOnlineRoute(`#/words/${rest}`)).toEqual({ to: 'cut' }),
);

test.each(['#/words', '#/words?seed=join', '#/words/r/abc', '#/words/onlinex'])('%s is not online', (hash) =>
  expect(parseOnlineRoute(hash)).toBeUndefined(),
);

test('a pasted message gives up its link, and a bare code signs in', () => {
  expect(parsePasted('Play me! https://example.org/#/words/join/aB3/Zz9 Soon?')).toEqual({
    ...INVITATION,
    host: 'example.org',
  });
  expect(parsePasted(' c0de\n')).toEqual({ to: 'signin', code: 'c0de' });
  expect(parsePasted('see you at six')).toBeUndefined();
});

test.each([
  ['#/words/train', 'train'],
  ['#/words/lookup).', 'lookup'],
  ['#/words/recorder?utm_source=chat', 'recorder'],
  ['#/words/study/', 'study'],
  ['#/words/trains', undefined],
  ['#/words/r/train', undefined],
])('the study page of %s is %s', (hash, page) => expect(parseStudyRoute(hash)).toBe(page));
