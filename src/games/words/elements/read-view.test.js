import { expect, test } from 'vitest';
import { apply, start, viewFor } from '../rules/index.ts';
import { readView } from './read-view.ts';

const opening = start({ seed: 'views', players: 'Ada, Bob', bag: 'AERSTT?DGINOOW' });
const view = viewFor(apply(opening, '8H AT').state, 0);
const [play] = view.log;
const withTurn = (fields) => ({ ...view, log: [{ ...play, ...fields }] });

test('copies a view, without the fields that a page has added', () => {
  const read = readView({ ...withTurn({ id: 1 }), unseen: undefined, present: [true, false] });
  expect(read).toStrictEqual(view);
  expect(read.scores).not.toBe(view.scores);
});

test('reads a view in another tile set, and refuses a tile that the set lacks', () => {
  const spanish = start({ seed: 'views', tiles: 'spanish', bag: '[CH]AÑO?EI' });
  const played = viewFor(apply(spanish, '8H [CH]A[ll]').state, 0);
  expect(readView({ ...played, unseen: undefined })).toStrictEqual(played);
  expect(() => readView({ ...played, rack: 'K' })).toThrow('rack must be up to 7 of the set’s letters and ?');
});

test('reads a challenge rule, a play that is open to it, and a clock', () => {
  const club = start({ seed: 'views', challenge: 'five', clock: 25, bag: 'AERSTT?' });
  const open = viewFor(apply(club, '8H TT').state, 1);
  expect(readView(open)).toStrictEqual(open);
  expect(readView({ ...view, challenge: 'void', challengeable: false, clock: null })).toStrictEqual(view);
  expect(() => readView({ ...open, challenge: 'triple' })).toThrow('challenge must be one of void, single');
});

test('gives the same JSON for equal views, however they write what is unset', () => {
  const sparse = JSON.parse(JSON.stringify({ ...view, seat: undefined }));
  const full = { ...withTurn({ note: null, timedOut: false }), seat: null, ending: null };
  const reordered = Object.fromEntries(Object.entries(full).reverse());
  expect(JSON.stringify(readView(reordered))).toBe(JSON.stringify(readView(sparse)));
});

test.each([
  [null, 'A view must be an object, not null.'],
  [{}, 'players is missing.'],
  [{ ...view, players: 'Ada, Bob' }, 'players must be a list, not "Ada, Bob".'],
  [{ ...view, rackSize: 9 }, 'rackSize must be one of 7, 8, not 9.'],
  [{ ...view, rack: 'ABCDEFGH' }, 'rack must be up to 7 of A to Z and ?, not "ABCDEFGH".'],
  [{ ...view, held: [7, 1.5] }, 'held[1] must be a whole number, not 1.5.'],
  [{ ...view, over: 'no' }, 'over must be true or false, not "no".'],
  [withTurn({ tiles: [{ cell: 225 }] }), 'log[0].tiles[0].cell must be a number from 0 to 224, not 225.'],
  [withTurn({ tiles: [{ cell: 0 }] }), 'log[0].tiles[0].letter is missing.'],
  [withTurn({ move: '8Z AT' }), '"8Z" is no space.'],
])('names the field and the cause of a refusal (%#)', (remote, message) => {
  expect(() => readView(remote)).toThrow(message);
});
