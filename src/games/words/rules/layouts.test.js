import { expect, test } from 'vitest';
import { ACROSS, along, columnOf, DOWN, rowOf, SIZE } from './grid.ts';
import { DEFAULT_LAYOUT, LAYOUTS, WORD_FACTORS } from './layouts.ts';

const CENTRE = 112;

/** What a word across is multiplied by, if it has this many new tiles from this cell. */
function wordFactor(layout, cell, length) {
  const spaces = layout.slice(cell, cell + Math.min(length, SIZE - columnOf(cell)));
  return [...spaces].reduce((factor, space) => factor * (WORD_FACTORS[space] ?? 1), 1);
}

test.each(Object.entries(LAYOUTS))(
  '%s is the same across and down, connected, and fair to open on',
  (_, layout) => {
    expect([...layout].map((_space, cell) => layout[columnOf(cell) * SIZE + rowOf(cell)]).join('')).toBe(
      layout,
    );

    const reached = new Set([CENTRE]);
    for (const cell of reached) {
      const neighbours = [ACROSS, DOWN].flatMap((way) => [along(cell, way, 1), along(cell, way, -1)]);
      for (const next of neighbours) if (next !== undefined && layout[next] !== 'x') reached.add(next);
    }
    expect(reached.size).toBe(layout.replaceAll('x', '').length);

    expect(layout.slice(CENTRE, CENTRE + 7)).toMatch(/^m[_d]+$/);
  },
);

test('on the default layout, no word of eight letters is more than quadrupled', () => {
  const layout = LAYOUTS[DEFAULT_LAYOUT];
  expect(Math.max(...[...layout].map((_, cell) => wordFactor(layout, cell, 8)))).toBe(4);
});

test('the tournament layout is the usual one', () => {
  expect(LAYOUTS.tournament.slice(0, 120).match(/.{15}/g).join(' ')).toBe(
    'T__d___T___d__T _D___t___t___D_ __D___d_d___D__ d__D___d___D__d ____D_____D____ _t___t___t___t_ __d___d_d___d__ T__d___m___d__T',
  );
});
