// A temporary display, home folder and proxy, for a browser that needs a window.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { programOf } from './programs.js';

// Without `-noreset` it would restart each time that its last client left.
const XVFB_FLAGS = ['-displayfd', '1', '-screen', '0', '1400x1100x24', '-nolisten', 'tcp', '-noreset'];

/**
 * @typedef {object} Desktop
 * @property {NodeJS.ProcessEnv} env
 * @property {number} proxyPort A proxy on loopback that hangs up, so that nothing sent to it leaves the machine.
 * @property {(program: string, args: string[]) => import('node:stream').Readable} run Gives the output.
 * @property {() => Promise<void>} close Ends all that `run` started. Any other window dies with the screen.
 */

/** @returns {Promise<{ port: number, close: () => Promise<void> }>} */
export async function listenAndHangUp() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { port, close: () => new Promise((resolve) => server.close(() => resolve())) };
}

/**
 * Its output closes only when its own children, which share it, have gone too.
 * @param {import('node:child_process').ChildProcess} child
 */
async function end(child) {
  child.stdout?.resume();
  if (child.kill()) await once(child, 'close');
}

/** @param {import('node:stream').Readable} output Xvfb's. It names a free display once that is ready. */
async function displayFrom(output) {
  for await (const number of createInterface(output)) return `:${number}`;
  throw new Error('Xvfb stopped before it had a display.');
}

/** @returns {Promise<Desktop>} */
export async function openDesktop() {
  const xvfb = programOf('xvfb');
  const setpriv = programOf('util-linux');
  const home = mkdtempSync(join(tmpdir(), 'tileturn-desktop-'));
  const proxy = await listenAndHangUp();
  /** @type {import('node:child_process').ChildProcess[]} */
  const children = [];

  /** @type {Desktop} */
  const desktop = {
    proxyPort: proxy.port,
    env: {
      PATH: process.env.PATH,
      HOME: home,
      XDG_RUNTIME_DIR: home,
      LANG: 'C.UTF-8',
      LIBGL_ALWAYS_SOFTWARE: '1',
      // Otherwise GTK starts a message bus and its services, which outlive the browser.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
    },
    run(program, args) {
      // The kernel ends it even if this process is killed before it can clean up.
      const child = spawn(setpriv, ['--pdeathsig', 'TERM', program, ...args], {
        env: desktop.env,
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      children.unshift(child);
      return child.stdout;
    },
    async close() {
      for (const child of children) await end(child);
      await proxy.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };

  try {
    const screen = desktop.run(xvfb, XVFB_FLAGS);
    desktop.env.DISPLAY = await displayFrom(screen);
    return desktop;
  } catch (error) {
    await desktop.close();
    throw error;
  }
}
