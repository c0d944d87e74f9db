import { expect, test } from 'vitest';
import { findPlays } from '../search/index.ts';
import { looksLikeCgp } from './cgp.ts';
import {
  apply,
  buildLexicon,
  formatCgp,
  formatGcg,
  hasWord,
  parseCgp,
  parseGcg,
  start,
  viewFor,
} from './index.ts';

const state = start({ seed: 's', layout: 'tournament', bag: 'ABCDEFGAEINRST' });
const view = viewFor(state, 0);
const lexicon = buildLexicon(['cab']);
const CGP = `${Array(15).fill(15).join('/')} ABCDEFG/AEINRST 0/0 0`;

test.each([
  [Promise.resolve(lexicon), 'a promise. Await it first'],
  [['cab'], 'a list'],
  [JSON.parse(JSON.stringify(lexicon)), 'an object'],
  [null, 'null'],
])('what is no lexicon throws, whatever the move (%#)', (wrong, given) => {
  const message = `lexicon must come from buildLexicon or standardLexicon, not be ${given}.`;
  expect(() => apply(state, '8G CAB', wrong)).toThrow(message);
  expect(() => apply(state, '-', wrong)).toThrow(message);
  expect(() => findPlays(view, wrong)).toThrow(message);
  expect(() => hasWord(wrong, 'cab')).toThrow(message);
});

test.each([
  [() => apply(view, '-'), 'state must come from start, apply or replay, not be a view.'],
  [() => apply({ ...state, scores: undefined }, '-'), TypeError],
  [() => formatGcg(view), 'not be a view.'],
  [() => viewFor(undefined), 'not be undefined.'],
  [() => viewFor(state, 7), 'seat must be a number from 0 to 1, not 7.'],
  [() => viewFor(state, '0'), 'seat must be a number from 0 to 1, not "0".'],
  [() => formatCgp(CGP), 'formatCgp takes a position, a state or a view'],
  [() => parseGcg(new ArrayBuffer(8)), "parseGcg takes a file's bytes in a Uint8Array"],
  [() => hasWord(lexicon, 7), 'A word must be text, not 7.'],
])('a programming error throws (%#)', (call, error) => {
  expect(call).toThrow(error);
});

test('a state’s position has every rack, and a view’s only its own', () => {
  expect([formatCgp(state), formatCgp(view)]).toEqual([CGP, CGP.replace('AEINRST', '')]);
});

test.each(['cgp $', 'cgp\t$', '\n $', 'CGP: $', 'load cgp $', '"$"', '“$”', '`$`', "cgp '$'", '"cgp $"'])(
  'a position pasted as %s reads the same',
  (pasted) => {
    const text = pasted.replace('$', CGP);
    expect([looksLikeCgp(text), parseCgp(text)]).toEqual([true, parseCgp(CGP)]);
  },
);

test('a stray comma seats nobody', () => {
  expect(start({ seed: 's', players: ' ,Ada,, Bob,' }).players).toEqual([{ name: 'Ada' }, { name: 'Bob' }]);
});
