// What a visitor sees, from real screenshots.
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { FACE_LETTERS } from '../../src/games/turn/rules/tile.ts';
import { PALETTES } from '../../src/games/turn/view/palette.ts';

const TOLERANCE = 24;
const FILLS = PALETTES.dark.faces.map(({ fill }) => fill);

export async function photograph(page) {
  const { data, width: stride, height: rows } = PNG.sync.read(await page.screenshot());
  /** The share of a box that is about this colour. */
  return function shareOf(hex, { x, y, width, height } = { x: 0, y: 0, width: stride, height: rows }) {
    const colour = Buffer.from(hex.slice(1), 'hex');
    let count = 0;
    for (let row = Math.round(y); row < y + height; row++) {
      for (let column = Math.round(x); column < x + width; column++) {
        const at = 4 * (row * stride + column);
        if (colour.every((value, channel) => Math.abs(value - data[at + channel]) <= TOLERANCE)) count++;
      }
    }
    return count / (width * height);
  };
}

/** Each board's faces, as its `position` has them and as the screen does. A cell with no tile shows as `?`. */
async function facesOf(page, boards, fills) {
  const shareOf = await photograph(page);
  const found = await boards.evaluateAll((elements) =>
    elements.map(({ position, shadowRoot }) => ({
      position,
      boxes: [...shadowRoot.querySelectorAll('[data-cell]')].map((cell) =>
        cell.getBoundingClientRect().toJSON(),
      ),
    })),
  );
  const letterIn = (box) => {
    const shares = fills.map((fill) => shareOf(fill, box));
    return Math.max(...shares) > 0.08 ? FACE_LETTERS[shares.indexOf(Math.max(...shares))] : '?';
  };
  return {
    held: found.map(({ position }) => position.replaceAll('/', '').toLowerCase()),
    shown: found.map(({ boxes }) => boxes.map(letterIn).join('')),
  };
}

/** Waits until the screen shows the position of every board. */
export async function expectDrawn(boards, fills = FILLS) {
  const mismatches = async () => {
    const { held, shown } = await facesOf(boards.page(), boards, fills);
    if (held.length === 0) return ['There is no board.'];
    return held.flatMap((faces, index) =>
      faces && faces === shown[index] ? [] : `${faces} shows as ${shown[index]}`,
    );
  };
  await expect.poll(mismatches).toEqual([]);
}
