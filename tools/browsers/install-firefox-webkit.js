// Installs Firefox and WebKit for the `browsers` tests, unless the machine has them already.
import { spawnSync } from 'node:child_process';
import { missingPackages } from './programs.js';

const isLinuxRoot = process.platform === 'linux' && process.getuid?.() === 0;
const wanted = missingPackages();

if (wanted.length > 0 && isLinuxRoot) {
  const command = `apt-get update -qq && apt-get install -y -qq ${wanted.join(' ')}`;
  console.log(`Running: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

const missing = missingPackages().join(' ');
if (missing) {
  console.error(
    `The Firefox and WebKit tests run on Linux, and these Debian packages are missing: ${missing}`,
  );
  console.error(`Install them, or your system's equivalents: sudo apt-get install ${missing}`);
  process.exitCode = 1;
}
