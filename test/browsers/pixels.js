// Reads a board from a screenshot of the dark theme, and compares one engine's screenshot with another's.
import { PNG } from 'pngjs';
import { FACE_LETTERS } from '../../src/games/turn/rules/tile.ts';
import { PALETTES } from '../../src/games/turn/view/palette.ts';
import { blurAndSettle, boxesOf } from './player.js';

/** Two pixels differ when a channel does by more than this, out of 255. */
const CHANNEL_TOLERANCE = 32;
/** Two cells differ when more than this share of their pixels do. WebKit's edges reach half of it. */
const CELL_TOLERANCE = 0.04;

const FILLS = PALETTES.dark.faces.map(({ fill }) => [...Buffer.from(fill.slice(1), 'hex')]);

const isNear = (first, second) =>
  first.every((value, channel) => Math.abs(value - second[channel]) <= CHANNEL_TOLERANCE);

function pixelsIn({ data, width: stride }, { x, y, width, height }) {
  const pixels = [];
  for (let row = Math.round(y); row < Math.round(y + height); row++) {
    for (let column = Math.round(x); column < Math.round(x + width); column++) {
      const offset = 4 * (row * stride + column);
      pixels.push([...data.subarray(offset, offset + 3)]);
    }
  }
  return pixels;
}

/** A real screenshot of the board at rest, cut into its cells. */
export async function photograph(tab) {
  await blurAndSettle(tab);
  const image = PNG.sync.read(await tab.screenshot());
  const boxes = await boxesOf(tab, '[data-cell]');
  return boxes.map((box) => ({ ...box, pixels: pixelsIn(image, box) }));
}

/** The colour gives the face. A free tile lights half of its cell, and a locked one, being a rim, a fifth. */
function letterOf({ pixels }) {
  const counts = FILLS.map((fill) => pixels.filter((pixel) => isNear(pixel, fill)).length);
  const most = Math.max(...counts);
  if (most < 0.08 * pixels.length) return '?';
  const letter = FACE_LETTERS[counts.indexOf(most)];
  const lit = pixels.filter((pixel) => Math.max(...pixel) > 160).length / pixels.length;
  return lit > 0.35 ? letter : letter.toUpperCase();
}

/** The board that a photograph shows, as `formatBoard` writes it. */
export function positionIn(cells) {
  const startsRow = ({ name }) => name.startsWith('a') && name !== 'a1';
  return cells.map((cell) => (startsRow(cell) ? '/' : '') + letterOf(cell)).join('');
}

function difference(first, second) {
  if (first.length !== second.length) return 1;
  return first.filter((pixel, index) => !isNear(pixel, second[index])).length / first.length;
}

/** The names of the cells in which two photographs differ. */
export function differingCells(cells, reference) {
  return reference
    .filter(({ pixels }, index) => difference(pixels, cells[index]?.pixels ?? []) > CELL_TOLERANCE)
    .map(({ name }) => name);
}
