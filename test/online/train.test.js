import { expect } from 'vitest';
import { figuresIn, press, sheet } from '../app/player.js';
import { trainingView } from '../app/train-player.js';
import { redeal, signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';
import { openGame } from './player.js';

test('Train sets the player’s own miss in a finished online game, and none from one in play', async ({
  server,
  newDevice,
}) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  async function playOut(bag, moves) {
    const id = await startGame([bo, ada]);
    await redeal(server.database, id, bag);
    for (const [turn, move] of moves.entries())
      await [bo, ada][turn % 2].call('POST', `games/${id}/moves`, { turn, move });
    return id;
  }
  // Every rack has a bingo. The device never opens the finished game, so it has to fetch the record.
  await playOut('DEGINRAAEINRST', ['-', '-', 'resign']);
  const inPlay = await playOut('AEINRSTDEGINRA', ['-', '-']);
  const page = await openGame(await newDevice(), ada, inPlay);

  await press(page, 'Menu', 'Study');
  await page.getByRole('button', { name: /^Train 1 new game/ }).click();
  await expect.poll(() => figuresIn(sheet(page))).toEqual({ 'Due today': '1', Positions: '1' });
  await press(page, 'Solve 1 position');
  expect((await trainingView(page)).rack).toBe('AEINRST');
  await press(page, 'Answer');
  await page.getByText('In the game, you passed.').waitFor();
});
