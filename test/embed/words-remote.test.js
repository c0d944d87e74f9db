import { expect } from 'vitest';
import { apply, start, viewFor } from '../../src/games/words/rules/index.ts';
import { BAG } from '../support/words-fixtures.js';
import { read, test } from './fixtures.js';
import { visitWords } from './words-page.js';

test('a drag outlasts a remote opponent’s move, but not a pending one', async ({ site }) => {
  const { page, board, carry, hand } = await visitWords(site);
  const set = async (properties) => {
    await board.evaluate((element, given) => void Object.assign(element, given), properties);
    await read(board, 'view');
  };
  const state = start({ seed: 'table', layout: 'tournament', bag: BAG, players: 'Ada, Bob' });
  await set({ remote: viewFor(state, 1) });
  await carry(4, 'i9');
  await set({ remote: viewFor(apply(state, '8H AT').state, 1) });
  await page.mouse.up();
  expect(await hand()).toEqual(['DGINOOW', { i9: 'O' }]);

  await carry(6, 'i10');
  await set({ pending: 'I8 .O' });
  await page.mouse.up();
  expect(await hand()).toEqual(['DGINOOW', { i9: 'O' }]);
});
