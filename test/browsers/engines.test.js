import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { apply, formatBoard, start } from '../../src/games/turn/rules/index.ts';
import { hint } from '../../src/games/turn/search/index.ts';
import { launchers } from '../../tools/browsers/launch.js';
import { startHost } from '../app/host.js';
import { CASCADE, SWAP } from '../support/boards.js';
import { differingCells, photograph, positionIn } from './pixels.js';
import { askForHint, centreOf, load, playByKeys, playByPointer, read, until } from './player.js';
import { startSite } from './site.js';

const GOLDEN = JSON.parse(readFileSync('test/golden/turn-records-1.json', 'utf8'));
const GAME = GOLDEN.find(({ name }) => name === 'levels to the end');

const PAGES = [
  { page: 'plain', movesLeft: 8, inWorker: true },
  { page: 'sandbox', movesLeft: 3, inWorker: true },
  // A policy refuses a worker some time after it was asked for, and Trusted Types refuses it at once.
  { page: 'csp', movesLeft: 3, inWorker: false },
  { page: 'trusted-types', movesLeft: 3, inWorker: false },
];

let site;
let chromium;
const chromiumGames = new Map();

async function launch(engine) {
  const tab = await launchers[engine]();
  await tab.resize(800, 720);
  return tab;
}

beforeAll(async () => {
  [site, chromium] = await Promise.all([startSite(), launch('Chromium')]);
  return async () => {
    site.stop();
    await chromium.close();
  };
});

/** Loads the game without its last moves, takes a hint and plays them: the third by keyboard, the rest by mouse. */
async function finishGame(tab, { page, movesLeft }) {
  const record = JSON.parse(GAME.record);
  const [first, second, third, ...others] = record.moves.splice(-movesLeft);
  await site.open(tab, page);
  await read(tab, 'ready');
  // The board began with a random game.
  await tab.evaluate(() => void window.probe.events.splice(0));
  await load(tab, { record: JSON.stringify(record) });
  const hinted = { state: await read(tab, 'state'), hint: await askForHint(tab) };

  await playByPointer(tab, first);
  const photo = { position: await read(tab, 'position'), cells: await photograph(tab) };
  await playByPointer(tab, second);
  await playByKeys(tab, second, third, 'Space');
  for (const move of others) await playByPointer(tab, move);
  await centreOf(tab, '.ending');

  const { events, errors, workerAnswers } = await tab.evaluate(() =>
    JSON.parse(JSON.stringify(window.probe)),
  );
  const result = { hinted, events };
  for (const name of ['record', 'position', 'score']) result[name] = await read(tab, name);
  return { result, photo, errors, workerAnswers, painter: await read(tab, 'painter') };
}

function inChromium(host) {
  if (!chromiumGames.has(host)) chromiumGames.set(host, finishGame(chromium, host));
  return chromiumGames.get(host);
}

function expectRightGame({ result, photo, errors, workerAnswers, painter }, { inWorker }) {
  const { board, score, turns } = GAME.ending;
  const record = JSON.stringify({ ...JSON.parse(GAME.record), assisted: true });
  expect(errors).toEqual([]);
  expect({ painter, inWorker: workerAnswers > 0 }).toEqual({ painter: 'webgl', inWorker });
  expect(result).toMatchObject({ position: board, score, record });
  expect(result.hinted.hint).toEqual({ move: hint(result.hinted.state).move });
  expect(result.events.filter(({ type }) => type !== 'turn-change')).toEqual([
    { type: 'turn-end', score, turns, assisted: true, record },
  ]);
  expect(positionIn(photo.cells)).toBe(photo.position);
}

async function photographBoard(tab, board) {
  await load(tab, { board, faces: 6 });
  return photograph(tab);
}

describe.for(['Firefox', 'WebKit'])('%s', (engine) => {
  let tab;
  beforeAll(async () => {
    tab = await launch(engine);
    return () => tab.close();
  });

  test.for(PAGES)('plays a game to its end as Chromium does, on the page $page', async (host) => {
    const [game, reference] = await Promise.all([finishGame(tab, host), inChromium(host)]);
    expectRightGame(reference, host);
    expectRightGame(game, host);
    expect(game.result).toEqual(reference.result);
    expect(differingCells(game.photo.cells, reference.photo.cells)).toEqual([]);
  });

  test('draws every tile as Chromium does, and the checks see a wrong tile or none', async () => {
    const board = 'urdlxy/URDLXY/dlxyur/DLXYUR/xyurdl/XYURDL';
    await Promise.all([site.open(tab, 'plain'), site.open(chromium, 'plain')]);
    const [right, reference] = await Promise.all([tab, chromium].map((each) => photographBoard(each, board)));
    expect([positionIn(right), differingCells(right, reference)]).toEqual([board, []]);

    const altered = board.replace('urdlxy/URDLXY', 'lrdlxY/URDLXU');
    const wrong = await photographBoard(tab, altered);
    expect([positionIn(wrong), differingCells(wrong, reference)]).toEqual([altered, ['a1', 'f1', 'f2']]);

    await tab.evaluate(() => {
      document.querySelector('turn-board').shadowRoot.querySelector('canvas').style.opacity = 0;
    });
    const blank = await photograph(tab);
    expect(positionIn(blank)).toBe(board.replace(/\w/g, '?'));
    expect(differingCells(blank, reference)).toHaveLength(36);
  });

  test('draws the page’s own art as Chromium does, and keeps its game under a name', async () => {
    // It has no size of its own, which browsers treat differently.
    const image = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><rect width="4" height="2" fill="#ff6b6b"/></svg>`;
    const properties = { board: 'urd/Udl/rlu', locks: 0, seed: 'art', persist: engine };
    async function drawAfterReload(each) {
      await site.open(each, 'plain');
      await load(each, properties);
      await playByPointer(each, 'b1');
      const record = await read(each, 'record');
      await site.open(each, 'plain');
      await load(each, { ...properties, images: { up: `data:image/svg+xml,${encodeURIComponent(image)}` } });
      expect(await read(each, 'record')).toBe(record);
      await until(() =>
        each.evaluate(() => !!document.querySelector('turn-hud').shadowRoot.querySelector('image')),
      );
      return photograph(each);
    }
    const [cells, reference] = await Promise.all([tab, chromium].map(drawAfterReload));
    expect(positionIn(cells.slice(0, 1)).toLowerCase()).toBe('r');
    expect(differingCells(cells, reference)).toEqual([]);
  });

  test('takes tile colours from the page as they change, and fits its bar, as Chromium does', async () => {
    async function restyle(each) {
      await site.open(each, 'plain');
      await load(each, { board: 'uru/rur/uru' });
      await each.evaluate(() => {
        document.querySelector('turn-hud').remove();
        document.body.style.setProperty('--turn-tile-up', 'light-dark(black, #3d8bff)');
      });
      await until(async () => positionIn(await photograph(each)) === 'drd/rdr/drd');
      return { cells: await photograph(each), bar: await centreOf(each, '[part=bar]') };
    }
    const [seen, reference] = await Promise.all([tab, chromium].map(restyle));
    expect(differingCells(seen.cells, reference.cells)).toEqual([]);
    // WebKit lays out in 64ths of a pixel, and rounds down.
    expect(seen.bar).toEqual({ x: reference.bar.x, y: expect.closeTo(reference.bar.y, 1) });
  });

  test('goes on in Canvas 2D when WebGL is lost', async () => {
    await site.open(tab, 'plain');
    await load(tab, CASCADE);
    await tab.evaluate(() => {
      const canvas = document.querySelector('turn-board').shadowRoot.querySelector('canvas');
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    });
    await until(async () => (await read(tab, 'painter')) === '2d');
    await playByPointer(tab, 'b4');
    expect(positionIn(await photograph(tab))).toBe(formatBoard(apply(start(CASCADE), 'b4').state));
    expect(await read(tab, 'painter')).toBe('2d');
  });

  test('swaps two tiles by a drag', async () => {
    await site.open(tab, 'plain');
    await load(tab, SWAP);
    await playByPointer(tab, 'c1-c2');
    expect(await read(tab, 'position')).toBe(formatBoard(apply(start(SWAP), 'c1-c2').state));
  });

  test('replays every released record to its known ending', async () => {
    await site.open(tab, 'plain');
    for (const { name, record, ending } of GOLDEN) {
      await load(tab, { record });
      const found = [await read(tab, 'position'), await read(tab, 'score')];
      expect(found, name).toEqual([ending.board, ending.score]);
    }
  });

  test('runs the app, which keeps a move through a reload and loads its menu later', async ({
    onTestFinished,
  }) => {
    const host = await startHost();
    onTestFinished(host.stop);
    const first = start({ mode: 'levels', seed: 'abc' });
    const { move } = hint(first);
    const position = formatBoard(apply(first, move).state);

    await tab.goto(`${host.url}#/turn/levels?seed=abc`);
    await playByPointer(tab, move);
    await tab.reload();
    await centreOf(tab, '[data-cell]');
    expect([await read(tab, 'position'), await read(tab, 'painter')]).toEqual([position, 'webgl']);

    // The menu is a chunk of its own, which imports from the page's inline script.
    await tab.evaluate(() => document.querySelector('[aria-label=Menu]').click());
    await until(() => tab.evaluate(() => document.querySelector(':modal') !== null));
  });
});
