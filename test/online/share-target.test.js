import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { sheet, waitForServiceWorker } from '../app/player.js';
import { share } from '../app/share.js';
import { test } from './fixtures.js';

test('a share works under the server’s CSP, and one that no service worker took is asked for again', async ({
  server,
  newDevice,
}) => {
  const page = await (await newDevice()).newPage();
  const files = { 'backup.json': readFileSync('test/golden/backup-2.json') };
  const shown = () => expect.poll(() => sheet(page).allInnerTexts());
  await share(page, server.url, { files });
  await shown().toEqual([expect.stringContaining('Please share it again.')]);

  await waitForServiceWorker(page);
  await share(page, server.url, { files });
  await shown().toEqual([expect.stringContaining('It holds 3 games and 1 word list.')]);
});
