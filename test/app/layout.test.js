import { expect } from 'vitest';
import { test } from './fixtures.js';
import { button, cutOff } from './player.js';

test.for([
  [390, 844],
  [844, 390],
  [320, 568],
  [1440, 900],
  [568, 320],
])(
  'at %i × %i the screen does not scroll, and its controls are large and clear of the board',
  async ([width, height], { profile }) => {
    const page = await profile.open('', { viewport: { width, height } });
    const canvas = await page.locator('canvas').boundingBox();
    expect(Math.max(canvas.width / width, canvas.height / height)).toBeGreaterThan(0.88);
    for (const name of ['Mode: Levels', 'Menu', 'Undo', 'Redo', 'Hint', 'New']) {
      const box = await button(page, name).boundingBox();
      expect(Math.min(box.width, box.height), name).toBeGreaterThanOrEqual(44);
      expect(box.height, name).toBeLessThan(80);
      expect(
        box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height,
        name,
      ).toBe(true);
      const isAboveOrBelow = box.y + box.height <= canvas.y || box.y >= canvas.y + canvas.height;
      expect(isAboveOrBelow || box.x >= canvas.x + canvas.width, name).toBe(true);
    }
    const { scrollWidth, scrollHeight } = await page.locator('main').evaluate((main) => ({
      scrollWidth: main.scrollWidth,
      scrollHeight: main.scrollHeight,
    }));
    expect([scrollWidth, scrollHeight]).toEqual([width, height]);
  },
);

test.for([
  ['400% zoom', 360, 225, 100],
  ['a square window', 600, 540, 100],
  ['200% text', 390, 844, 200],
])(
  'with %s the board stays playable and nothing is cut off',
  async ([, width, height, text], { profile }) => {
    const page = await profile.open('', { viewport: { width, height } });
    await page.addStyleTag({ content: `html { font-size: ${text}% }` });
    await expect
      .poll(async () => (await page.locator('[data-cell=a1]').boundingBox()).width)
      .toBeGreaterThanOrEqual(24);
    await button(page, 'Menu').click();
    await page.getByRole('dialog').waitFor();
    expect(await cutOff(page)).toEqual([]);
  },
);
