import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { failureOf, runCommand } from '../support/command.js';
import { POSTGRES } from '../support/database.js';
import { test } from './folder-fixture.js';

test.skipIf(POSTGRES)(
  'the command has help and a version, and a mistake starts no server',
  async ({ database }) => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(await runCommand(database, '--version')).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
    expect((await runCommand(database, '--help')).stdout).toMatch(/backup.*restore.*copy/s);
    expect(await failureOf(database, 'bakup')).toContain('Did you mean backup?');
    expect(await failureOf(database, '--port=80')).toContain('unknown option');
  },
);

test.skipIf(POSTGRES)('a file of settings overrides the environment', async ({ database, folder }) => {
  const file = join(folder, 'tileturn.env');
  expect(await failureOf(database, '--settings', file)).toMatch(/settings could not be read.*no such file/);
  writeFileSync(file, `\ufeffDATABASE_URL="${folder}/the club.db"\r\n# From Windows\r\nPROXIES=1\r\n`);
  expect(await failureOf(database, 'backup', folder, '--settings', file)).toContain(
    `at ${folder}/the club.db.`,
  );
});

test('a command migrates nothing, since an earlier server may be running', async ({ database }) => {
  await database.run(readFileSync(`test/golden/server-3-${POSTGRES ? 'postgres' : 'sqlite'}.sql`, 'utf8'));
  expect(await failureOf(database, 'players')).toContain('from an earlier version');
  expect(await database.query('select name from tileturn_migration')).toHaveLength(3);
});
