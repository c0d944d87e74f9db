// WebKitGTK, through the W3C WebDriver protocol: https://www.w3.org/TR/webdriver2/
import { setTimeout as delay } from 'node:timers/promises';
import { programOf } from './programs.js';
import { listenAndHangUp } from './virtual-desktop.js';

const TIMEOUT_MS = 30_000;

/** @type {Partial<Record<import('./tab.d.ts').Key, string>>} */
const KEYS = {
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Enter: '\uE006',
  Space: ' ',
};

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 * @returns {Promise<unknown>}
 */
async function request(method, url, body) {
  const response = await fetch(url, {
    method,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/**
 * @param {string} failure
 * @param {() => Promise<unknown>} condition
 */
async function until(failure, condition) {
  const deadline = Date.now() + TIMEOUT_MS;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(failure);
    await delay(50);
  }
}

/**
 * @param {import('./virtual-desktop.js').Desktop} desktop
 * @returns {Promise<string>} The session's address.
 */
async function startSession({ run, proxyPort }) {
  // The driver cannot choose a free port itself.
  const { port, close } = await listenAndHangUp();
  await close();
  run(programOf('webkit2gtk-driver'), ['--host=127.0.0.1', `--port=${port}`]).resume();
  const driver = `http://127.0.0.1:${port}`;
  await until('WebKitWebDriver did not start.', () => request('GET', `${driver}/status`).catch(() => false));

  const deadEnd = `127.0.0.1:${proxyPort}`;
  const proxy = { proxyType: 'manual', httpProxy: deadEnd, sslProxy: deadEnd, noProxy: ['127.0.0.1'] };
  const session = await request('POST', `${driver}/session`, { capabilities: { alwaysMatch: { proxy } } });
  return `${driver}/session/${/** @type {{ sessionId: string }} */ (session).sessionId}`;
}

/** @param {import('./tab.d.ts').Point} point */
const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });

/**
 * @param {import('./virtual-desktop.js').Desktop} desktop
 * @returns {Promise<import('./tab.d.ts').Tab>}
 */
export async function launchWebkit(desktop) {
  const session = await startSession(desktop);
  /** @type {(command: string, body?: object) => Promise<void>} */
  const post = async (command, body = {}) => void (await request('POST', `${session}/${command}`, body));
  /** @type {import('./tab.d.ts').Tab['evaluate']} */
  const evaluate = (script, ...args) =>
    request('POST', `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });

  return {
    evaluate,
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    enterFrame: () => post('frame', { id: 0 }),
    pointer(from, to) {
      const down = { type: 'pointerDown', button: 0 };
      const up = { type: 'pointerUp', button: 0 };
      const actions = [moveTo(from), down, ...(to ? [moveTo(to)] : []), up];
      return post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    press(key) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }));
      return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    async resize(width, height) {
      const toolbar = Number(await evaluate(() => outerHeight - innerHeight));
      await post('window/rect', { width, height: height + toolbar });
      await until(
        `WebKit's window did not become ${width} × ${height}.`,
        async () => (await evaluate(() => `${innerWidth} ${innerHeight}`)) === `${width} ${height}`,
      );
    },
    screenshot: async () => Buffer.from(String(await request('GET', `${session}/screenshot`)), 'base64'),
    close: async () => void (await request('DELETE', session)),
  };
}
