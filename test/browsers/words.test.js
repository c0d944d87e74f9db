import { PNG } from 'pngjs';
import { beforeAll, expect, test } from 'vitest';
import { launchers } from '../../tools/browsers/launch.js';
import { AGAINST_COMPUTER, laidIn } from '../support/words-fixtures.js';
import { centreOf, centreOfCell, read, until } from './player.js';
import { startSite } from './site.js';

let site;
let reference;

/** Drags one tile, types two, plays them, and looks at the first once the computer has replied. */
async function playOpening(engine) {
  const tab = await launchers[engine]();
  try {
    await tab.resize(800, 720);
    await site.open(tab, 'words');
    await tab.evaluate(
      (record) => void Object.assign(document.querySelector('words-board'), { record }),
      AGAINST_COMPUTER,
    );
    await read(tab, 'record');
    const laid = async (count) => Object.keys(laidIn(await read(tab, 'arrangement'))).length === count;
    await tab.pointer(await centreOf(tab, '[data-slot="3"]'), await centreOfCell(tab, 'h8'));
    await until(() => laid(1));
    await tab.pointer(await centreOfCell(tab, 'i8'));
    for (const key of ['a', 't', 'Enter']) await tab.press(key);
    const { moves } = await until(async () => {
      const record = JSON.parse(await read(tab, 'record'));
      return record.moves.length === 2 && record;
    });
    await tab.evaluate(() => window.probe.atRest());

    const { data, width } = PNG.sync.read(await tab.screenshot());
    const { x, y } = await centreOfCell(tab, 'h8');
    const red = data[4 * (Math.round(y - 11) * width + Math.round(x + 9))];
    const errors = await tab.evaluate(() => window.probe.errors);
    return { moves, errors, showsTile: red > 220, painter: await read(tab, 'painter') };
  } finally {
    await tab.close();
  }
}

beforeAll(async () => {
  site = await startSite();
  reference = await playOpening('Chromium');
  return () => site.stop();
});

test.for(['Firefox', 'WebKit'])(
  '%s plays Words by drag and by key, and gets Chromium’s reply',
  async (engine) => {
    const moves = ['8H RAT', reference.moves[1]];
    expect(await playOpening(engine)).toEqual({ moves, errors: [], showsTile: true, painter: 'webgl' });
  },
);
