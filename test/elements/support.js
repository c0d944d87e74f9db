import '../../src/games/turn/index.ts';

const cleanups = [];

afterEach(() => {
  for (const cleanup of cleanups.splice(0).reverse()) cleanup();
});

export function onCleanup(cleanup) {
  cleanups.push(cleanup);
}

export function attach(element) {
  document.body.append(element);
  onCleanup(() => element.remove());
  return element;
}

export async function mount(attributes = {}, tag = 'turn-board') {
  const board = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  await attach(board).ready;
  return board;
}

export const find = (element, selector) => element.shadowRoot.querySelector(selector);
export const cell = (board, name) => find(board, `[data-cell="${name}"]`);
export const textOf = (element, selector) => find(element, selector)?.textContent.replace(/\s+/g, ' ').trim();
export const movesOf = (board) => JSON.parse(board.record).moves;

export async function tap(board, ...names) {
  for (const name of names) cell(board, name).click();
  await board.ready;
  await board.updateComplete;
}

export function listen(target, type) {
  const details = [];
  const listener = (event) => details.push(event.detail);
  target.addEventListener(type, listener);
  onCleanup(() => target.removeEventListener(type, listener));
  return details;
}

const requestFrame = requestAnimationFrame.bind(window);

export async function frames(count = 1) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestFrame);
}

export async function until(condition) {
  while (!condition()) await frames();
}

/** Swaps a method for the length of a test. `replacement` is given the original. */
export function replace(owner, name, replacement) {
  const original = owner[name];
  owner[name] = replacement(original);
  onCleanup(() => {
    owner[name] = original;
  });
}

/** Lists what each call of a method was made on, and with. */
export function spy(owner, name) {
  const calls = [];
  replace(
    owner,
    name,
    (original) =>
      function (...args) {
        calls.push({ on: this, args });
        return original.apply(this, args);
      },
  );
  return calls;
}

/** Stops the page's clock, so that a test chooses the moment of an animation. */
export function freezeClock() {
  let now = performance.now();
  replace(performance, 'now', () => () => now);
  return async (milliseconds) => {
    now += milliseconds;
    await frames(2);
  };
}

/** Resolves once no board has asked for a frame for three frames running. */
export async function atRest() {
  const requests = spy(window, 'requestAnimationFrame');
  do {
    requests.length = 0;
    await frames(3);
  } while (requests.length > 0);
}

/** A WebGL canvas can only be read in the task that drew it, unless it keeps its buffer. */
export function keepDrawingBuffers() {
  replace(
    HTMLCanvasElement.prototype,
    'getContext',
    (original) =>
      function (kind, options) {
        return original.call(this, kind, { ...options, preserveDrawingBuffer: true });
      },
  );
}

/** The canvas's pixels, over black. */
export function pixelsOf(board) {
  const canvas = find(board, 'canvas');
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, canvas.width, canvas.height).data;
}

/** The share of colour values that plainly differ. */
export function difference(first, second) {
  if (first.length !== second.length) return 1;
  return first.filter((value, index) => Math.abs(value - second[index]) > 24).length / first.length;
}
