import { expect, test } from 'vitest';
import { PALETTES } from '../src/turn/view/palette.ts';
import { THEMES } from '../src/ui/theme.ts';

/** As WCAG 2 defines it. */
function luminance(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((digits) => {
    const value = Number.parseInt(digits, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

test.each(Object.keys(THEMES))('tile edges have 3:1 contrast with the well and the page: %s', (name) => {
  const { well, surface } = THEMES[name];
  const ratios = PALETTES[name].faces.flatMap(({ edge }) => [contrast(edge, well), contrast(edge, surface)]);
  expect(Math.min(...ratios)).toBeGreaterThanOrEqual(3);
});
