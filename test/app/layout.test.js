import { expect } from 'vitest';
import { contrast } from '../support/contrast.js';
import { test } from './fixtures.js';
import { button, cutOff, press } from './player.js';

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

test('no theme is alone on its line, at any phone’s width', async ({ profile }) => {
  const page = await profile.open();
  await press(page, 'Menu');
  for (const width of [320, 360, 375, 390, 412, 430, 480]) {
    await page.setViewportSize({ width, height: 800 });
    // Both are read at one moment, since the sheet may still be moving.
    const [metal, highContrast] = await button(page, 'Metal').evaluate((last) =>
      [last, last.previousElementSibling].map((theme) => theme.getBoundingClientRect().y),
    );
    expect(metal, width).toBe(highContrast);
    expect(await cutOff(page), width).toEqual([]);
  }
});

test('in every theme, the chosen option stands out and a hovered one can be read', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open();
  const coloursOf = (name) =>
    button(page, name).evaluate((element) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      const hexOf = (colour) => {
        context.fillStyle = colour;
        context.fillRect(0, 0, 1, 1);
        return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)]
          .map((byte) => byte.toString(16).padStart(2, '0'))
          .join('');
      };
      const { color, backgroundColor, boxShadow } = getComputedStyle(element);
      const edge = boxShadow.match(/rgb\(.+?\)/)?.[0] ?? backgroundColor;
      return { text: hexOf(color), fill: hexOf(backgroundColor), edge: hexOf(edge) };
    });
  await press(page, 'Menu');
  for (const theme of ['Dark', 'Light', 'High contrast', 'Metal']) {
    await press(page, theme, 'Your games');
    await button(page, 'Best').hover();
    const [chosen, hovered, other] = await Promise.all(['Latest', 'Best', 'Unfinished'].map(coloursOf));
    expect(contrast(chosen.edge, other.fill), theme).toBeGreaterThanOrEqual(3);
    for (const { text, fill } of [chosen, hovered])
      expect(contrast(text, fill), theme).toBeGreaterThanOrEqual(4.5);
    await press(page, 'Back');
  }
});
