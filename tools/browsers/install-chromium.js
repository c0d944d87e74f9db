// Installs Chromium for the tests, unless the machine has a browser already.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './chromium.js';

const isLinuxRoot = process.platform === 'linux' && process.getuid?.() === 0;
const installers = [
  // The system's package brings the libraries that a downloaded build would lack on a bare machine.
  ...(isLinuxRoot ? ['apt-get update -qq && apt-get install -y -qq chromium'] : []),
  'npx playwright-core install --no-shell chromium',
];

for (const command of installers) {
  if (findBrowser()) break;
  console.log(`No Chrome or Chromium found. Running: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

const browser = findBrowser();
if (browser) {
  console.log(`Testing with ${browser}`);
} else {
  console.error('Chromium could not be installed. Install Chrome or Chromium, or set CHROME_PATH.');
  process.exitCode = 1;
}
