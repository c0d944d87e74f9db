// Runs the installed Vite, not this checkout's, on one of the apps.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { inject, onTestFinished } from 'vitest';
import { node, USER_ENV } from './run.js';

const root = inject('root');
const vite = join(root, 'node_modules/vite/bin/vite.js');

export const build = (source, app, ...flags) => node(join(root, source, app), vite, 'build', ...flags);

/** Starts `vite dev` or `vite preview` for the length of a test, and resolves to its address. */
export async function serve(command, source, app) {
  const server = spawn(process.execPath, [vite, command, '--host', '127.0.0.1', '--port', '0'], {
    cwd: join(root, source, app),
    env: USER_ENV,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(async () => {
    if (server.kill()) await once(server, 'exit');
  });
  for await (const line of createInterface(server.stdout)) {
    const [address] = stripVTControlCharacters(line).match(/http:\/\/127\S+/) ?? [];
    if (address) return address;
  }
  throw new Error(`vite ${command} stopped before it had an address.`);
}

/** Builds an app's server script, runs it in Node and resolves to the HTML that it prints. */
export async function renderOnServer(app, script) {
  await build('pack', app, '--ssr', script, '--outDir', 'server');
  return node(join(root, 'pack', app), 'server/server.js');
}
