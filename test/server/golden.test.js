import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createClient } from '../support/api.js';
import { POSTGRES } from '../support/database.js';
import { test } from './fixtures.js';

const golden = (type) =>
  readFileSync(`test/golden/server-1-${POSTGRES ? 'postgres' : 'sqlite'}.${type}`, 'utf8');

test('a released database opens whole, gives the released answers, and is played on', async ({
  database,
  launch,
}) => {
  const { token, playing, answers } = JSON.parse(golden('json'));
  await database.run(golden('sql'));
  // Otherwise the sample's invitation would have expired.
  await database.run(`update games set updated = ${Date.now()}`);
  const ada = createClient(await launch(), token);
  for (const [path, answer] of Object.entries(answers))
    expect(await ada.call('GET', path)).toMatchObject(answer);
  expect((await ada.call('GET', 'games')).games).toHaveLength(3);
  expect(await ada.play(playing)).toMatchObject({ turn: 3, toPlay: 1 });
});
