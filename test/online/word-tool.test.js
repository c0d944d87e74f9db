import { expect } from 'vitest';
import { button, cell } from '../app/player.js';
import { signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';
import { openGame, viewAt } from './player.js';

const CLOSED = 'words cannot be looked up while you are in an online game';

test('an online game closes the word tool and the definitions, until it is over or long left', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo]);
  await ada.play(id);
  await server.database.query(`update games set updated = updated - ${61 * 60_000}`);
  const page = await openGame(await newDevice(), ada, id);
  const go = (hash) => page.evaluate((address) => location.assign(address), hash);
  await viewAt(page, 1);
  await cell(page, 'h8').click();
  await page.getByRole('dialog', { name: 'Definition' }).getByText(CLOSED).waitFor();

  await go('#/words?seed=other');
  await page.getByText(CLOSED).waitFor({ state: 'detached' });
  await go('#/words/lookup');
  await button(page, 'Anagrams').waitFor();

  await bo.play(id, '-');
  await page.getByText('while another game, an online one, is unfinished').waitFor();
  expect(await page.getByRole('textbox').count()).toBe(0);
  await ada.play(id, 'resign');
  await button(page, 'Anagrams').waitFor();
});
