// The page's own tile art.
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { CASCADE } from '../support/boards.js';
import { cell, movesOf, play, tag, test } from './fixtures.js';
import { expectDrawn, photograph } from './screenshots.js';

const STANDARD = ['#ffc247', '#ff6b6b', '#3d8bff', '#5fe0c0'];
const OWN = ['#ff00ff', '#00ff00', '#00ffff', '#ffff00'];

const svg = (content) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">${content}</svg>`)}`;
const square = (fill) => svg(`<rect width="2" height="2" fill="${fill}"/>`);
const IMAGES = { up: square(OWN[0]), right: square(OWN[1]), down: square(OWN[2]), left: square(OWN[3]) };

const setImages = (board, images) =>
  board.evaluate((element, value) => Object.assign(element, { images: value }).ready, images);

const collectErrors = (page) =>
  page.evaluateHandle(() => {
    const errors = [];
    addEventListener('turn-error', ({ detail }) => errors.push(detail.message));
    return errors;
  });

test('each face shows its image, on the board and in the HUD, until the images are taken away', async ({
  site,
}) => {
  const { page, board } = await site.visit(
    `${tag(CASCADE, `images='${JSON.stringify(IMAGES)}'`)}<turn-hud></turn-hud>`,
  );
  await expectDrawn(board, OWN);
  expect(await page.locator('turn-hud image').count()).toBe(5);
  await play(board, 'b4');
  await expectDrawn(board, OWN);
  await board.evaluate((element) => element.removeAttribute('images'));
  await expectDrawn(board, STANDARD);
});

test('a small SVG and a piece of pixel art both stay sharp when they are enlarged', async ({ site }) => {
  const pixels = new PNG({ width: 2, height: 1 });
  pixels.data = Buffer.from('00ffffffff0000ff', 'hex');
  const { page, board } = await site.visit(tag({ mode: 'puzzle', board: '.../.../urd' }));
  await setImages(board, {
    up: svg('<rect width="2" height="2" fill="#00f"/><rect width="1" height="2" fill="#ff0"/>'),
    right: `data:image/png;base64,${PNG.sync.write(pixels).toString('base64')}`,
  });
  // The share of a strip across the two colours' edge that is purely one or the other.
  async function sharpness(name, colours) {
    const { x, y, width, height } = await cell(board, name).boundingBox();
    const strip = { x: x + width / 2 - 20, y: y + height / 2 - 5, width: 40, height: 10 };
    const shareOf = await photograph(page);
    return colours.reduce((sum, colour) => sum + shareOf(colour, strip), 0);
  }
  await expect.poll(() => sharpness('a3', ['#0000ff', '#ffff00'])).toBeGreaterThan(0.95);
  expect(await sharpness('b3', ['#00ffff', '#ff0000'])).toBeGreaterThan(0.95);
});

test('an image that is missing, damaged or on an origin without CORS falls back, with an error event', async ({
  site,
  ours,
}) => {
  const { page, board } = await site.visit(tag());
  const errors = await collectErrors(page);
  const broken = { right: 'cat.png', down: 'data:image/png;base64,AAAA', left: `${ours.url}icon-192.png` };
  await setImages(board, { ...IMAGES, ...broken });
  await expect
    .poll(() => errors.jsonValue())
    .toEqual(
      Object.entries(broken).map(([face, address]) =>
        expect.stringContaining(`images.${face} could not be loaded from "${address}"`),
      ),
    );
  await expectDrawn(board, [OWN[0], ...STANDARD.slice(1)]);
  await cell(page, 'b4').click();
  expect(await movesOf(board)).toEqual(['b4']);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a bad value is named, and leaves the last good images', async ({ site }) => {
  const { page, board } = await site.visit(tag());
  const errors = await collectErrors(page);
  for (const value of [IMAGES, 'cat.png', { top: 'cat.png' }, { up: 7 }, ['cat.png']])
    await setImages(board, value);
  expect(await errors.jsonValue()).toEqual([
    'images must be JSON, such as {"up": "cat.svg"}, not "cat.png".',
    'images has the unknown face "top". Use up, right, down, left, circle, diamond.',
    'images.up must be a URL, not 7.',
    'images must be an object, not a list.',
  ]);
  await board.getByRole('button', { name: 'OK' }).click();
  await expectDrawn(board, OWN);
});
