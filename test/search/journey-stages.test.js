import { describe, expect, test } from 'vitest';
import { checkSetup } from '../../src/games/turn/rules/setup.ts';
import { importBundle } from '../../tools/bundle.js';
import { countUpTo } from '../support/games.js';

const { aiming, anyMatch, apply, hinted, playStage, stages, start, winRate } = await importBundle(
  'test/bench/bundle-entry.js',
);

const begin = ({ stage }, seed = 'a') => start({ mode: 'journey', stage, seed });
const inWorld = (world) => stages.filter((stage) => stage.world === world);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const WORLDS = countUpTo(8).map((index) => index + 1);

test('there are fifteen stages in each of eight worlds, with ids and names of their own', () => {
  expect(stages.map(({ world }) => world)).toEqual(WORLDS.flatMap((world) => Array(15).fill(world)));
  for (const field of ['id', 'name']) expect(new Set(stages.map((stage) => stage[field])).size).toBe(120);
});

test.each(stages)('$id is in the standard spelling, fits a phone and has a short tip', (each) => {
  expect(checkSetup({ mode: 'journey', seed: '', stage: each.stage }).stage).toBe(each.stage);
  const { rows, columns, stage } = begin(each);
  expect(columns).toBeLessThanOrEqual(7);
  expect(rows).toBeLessThanOrEqual(8);
  expect(stage.name).toBe(each.name);
  expect(stage.tip).toMatch(/^.{10,52}$/);
});

test('each world brings its own idea, and none before its time', () => {
  const uses = [/[123]/, /#/, /o/, /[\^>v<]/, /[/\\]/, /\*/, /^lock|[URDL]/m];
  const layoutOf = ({ stage }) =>
    stage.replace(/^(name|tip|teach|turns|stars) .*\n/gm, '').replace(/lock\w+/g, 'L');
  for (const [index, idea] of uses.entries()) {
    const using = stages.filter((stage) => idea.test(layoutOf(stage)));
    expect(using[0].world).toBe(index + 1);
    expect(using).toEqual(expect.arrayContaining(inWorld(index + 1)));
  }
});

/** A drawing in its eight turnings and mirrorings. Directions, given tiles and a lamp's hits are left out. */
function outlinesOf({ stage }) {
  const plain = (line) => [
    ...line
      .replace(/[urdl]/gi, '.')
      .replace(/[-|]/g, '-')
      .replace(/\d/g, '1')
      .replace(/[\^>v<]/g, '^')
      .replaceAll('\\', '/'),
  ];
  const drawing = stage
    .split('\n')
    .filter((line) => !/^[a-z]/.test(line))
    .map(plain);
  const transposed = drawing[0].map((_, column) => drawing.map((line) => line[column]));
  return [drawing, transposed]
    .flatMap((lines) => [lines, lines.toReversed()])
    .flatMap((lines) => [lines, lines.map((line) => line.toReversed())])
    .map((lines) => lines.map((line) => line.join('')).join('\n'));
}

test('no stage is another one turned, mirrored or dealt again', () => {
  const idOf = new Map();
  const copies = [];
  for (const stage of stages) {
    const outlines = outlinesOf(stage);
    if (idOf.has(outlines[0])) copies.push([idOf.get(outlines[0]), stage.id]);
    for (const outline of outlines) idOf.set(outline, stage.id);
  }
  expect(copies).toEqual([]);
});

test.each(stages.filter((each) => begin(each).stage.teach.length > 0))(
  'the moves that $id points at can be played, and hit a goal, whatever tiles fall',
  (each) => {
    for (const seed of countUpTo(100)) {
      const first = begin(each, seed);
      let state = first;
      for (const move of first.stage.teach) {
        if (state.won) break;
        const outcome = apply(state, move);
        expect(outcome.reason).toBeUndefined();
        state = outcome.state;
      }
      // A gear has a dealt tile, so its lesson can only show the turning.
      if (!each.stage.includes('*')) expect(state.goalsLeft).toBeLessThan(first.goalsLeft);
    }
  },
);

// `npm run generate -- stages` plays ten times as many games. These few notice a change to the rules or a stage.
describe('the tuning holds', { tags: 'slow' }, () => {
  const winsIn = (among, player, seeds) =>
    mean(among.map(({ stage }) => winRate(playStage(stage, player, seeds))));

  test.each(WORLDS)('aiming wins about as often as it should in world %i', (world) => {
    const target = 90 - (45 * (world - 1)) / 7;
    expect(Math.abs(winsIn(inWorld(world), aiming, 20) - target)).toBeLessThan(9);
  });

  test('any match wins at most a quarter of its games after world 1', () => {
    expect(winsIn(stages.slice(15), anyMatch, 20)).toBeLessThanOrEqual(25);
  });

  test('the hint wins most of its games on the last stage of each world', () => {
    const last = WORLDS.map((world) => inWorld(world).at(-1));
    expect(winsIn(last, hinted, 3)).toBeGreaterThanOrEqual(80);
  });
});
