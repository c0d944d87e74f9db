// Runs each example in the embedding guides as a page.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { legalMoves } from '../../src/games/turn/rules/index.ts';
import { apply, start, viewFor } from '../../src/games/words/rules/index.ts';
import { missesOf } from '../support/games.js';
import { BAG } from '../support/words-fixtures.js';
import { cell, movesOf, read, reload, test } from './fixtures.js';
import { expectDrawn } from './screenshots.js';
import { visitWords } from './words-page.js';

const examplesIn = (file, language) =>
  [...readFileSync(file, 'utf8').matchAll(/^```(\w+)\n([\s\S]+?)^```/gm)]
    .filter(([, name]) => language.test(name))
    .map(([, , text]) => text);

const EXAMPLES = ['docs/embed/guide.md', 'docs/embed/words.md'].flatMap((file) => examplesIn(file, /html/));

/** The remote example's server. It refuses the first move that it is sent. */
function serveGame(context) {
  let state = start({ seed: 'table', layout: 'tournament', bag: BAG, players: 'Ada, Bob' });
  let posts = 0;
  return context.route('**/game', (route) => {
    const sent = route.request().postDataJSON();
    if (sent && ++posts === 1) return route.fulfill({ status: 503, body: 'Try again.' });
    if (sent) state = apply(state, sent.move).state;
    return route.fulfill({ json: viewFor(state, 0) });
  });
}

const FRUITS = { apple: '#ff0000', lime: '#00ff00', plum: '#8000c0', lemon: '#ffff00' };

async function serveFruits(context) {
  for (const [name, fill] of Object.entries(FRUITS)) {
    const body = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 2 2"><circle r="1" fill="${fill}"/></svg>`;
    await context.route(`**/${name}.svg`, (route) => route.fulfill({ contentType: 'image/svg+xml', body }));
  }
}

/** What each example promises, in the guides' order. */
const CHECKS = {
  async 'one tag'({ page, board }) {
    await cell(page, 'a1').click();
    expect(await movesOf(board)).toEqual(['a1']);
  },
  async 'choosing the game'({ page }) {
    const states = await page.locator('turn-board').evaluateAll((boards) => boards.map(({ state }) => state));
    expect(states).toMatchObject([
      { mode: 'daily' },
      { rows: 6, action: 'swap' },
      { mode: 'puzzle' },
      { goalsLeft: 3 },
    ]);
  },
  async 'stages and puzzles in order'({ page }) {
    expect(await page.locator('option:checked').allInnerTexts()).toEqual([
      expect.stringMatching(/^1\. First light/),
      expect.stringMatching(/^1\. First turns 1/),
      expect.stringMatching(/^67\. /),
      expect.stringMatching(/^30\. Locks 3/),
    ]);
  },
  async 'the HUD'({ page }) {
    expect(await page.locator('dl').innerText()).toBe('Score\n0\nTurns\n0\nTarget\n5,000');
  },
  async saving({ page, board }) {
    await cell(page, 'a1').click();
    const record = await read(board, 'record');
    await reload(page);
    expect(await read(board, 'record')).toBe(record);
  },
  async events({ page, board }) {
    await page.evaluate(() => sessionStorage.setItem('turn', 'damaged'));
    await page.reload();
    await cell(page, 'a1').click();
    const record = await read(board, 'record');
    await reload(page);
    expect(await read(board, 'record')).toBe(record);
    for (let state = await read(board, 'state'); !state.over; state = await read(board, 'state')) {
      await board.evaluate((element, move) => element.play(move), missesOf(state)[0] ?? legalMoves(state)[0]);
    }
    expect(await page.locator('#result').innerText()).toBe(`You scored ${await read(board, 'score')}.`);
  },
  async 'calling methods'({ board }) {
    await expect.poll(() => movesOf(board)).toHaveLength(1);
  },
  async 'asking before a command'({ page, board }) {
    const hint = page.getByRole('button', { name: 'Hint' });
    page.once('dialog', (dialog) => dialog.dismiss());
    await hint.click();
    expect(await read(board, 'assisted')).toBe(false);
    page.once('dialog', (dialog) => dialog.accept());
    await hint.click();
    expect(await read(board, 'assisted')).toBe(true);
  },
  async size({ page, board }, site, example) {
    const waiting = await site.visit(example, { script: '', waits: false });
    expect(await waiting.board.boundingBox()).toEqual(await board.boundingBox());
    expect((await board.boundingBox()).height).toBe(0.7 * page.viewportSize().height);
  },
  async colours({ page, board }) {
    await expectDrawn(board, ['#ffd700', '#ff69b4', '#3d8bff', '#5fe0c0']);
    expect(await page.locator('turn-hud button:visible').allInnerTexts()).toEqual(['Undo', 'Redo', 'New']);
  },
  async 'tile art'({ page, board }) {
    await expectDrawn(board, Object.values(FRUITS));
    expect(await cell(page, 'a1').getAttribute('aria-label')).toMatch(/apple|lime|plum|lemon/);
  },
  async 'other languages'({ board }) {
    expect(await board.locator('[part=tip]').innerText()).toContain('Tippe');
    expect(await board.locator('[part=bar]').innerText()).toBe('Punkte\n0\nLevel\n1\nZurück\nNeu');
  },
  async 'one tag of Words'({ page }) {
    await page.getByRole('button', { name: 'More' }).click();
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.getByRole('button', { name: /^(Play|Exchange) \d/ }).click();
    expect(await movesOf(page.locator('words-board'))).toHaveLength(2);
  },
  async 'players of Words'({ page }) {
    await page.getByRole('button', { name: 'Show Ada’s tiles' }).click();
    await page.getByText('92 unseen tiles').filter({ visible: true }).waitFor();
    expect(await page.locator('words-hud dt').allTextContents()).toEqual([
      'Ada · to play',
      'Bob',
      'Computer',
    ]);
  },
  async 'a club game'({ page }) {
    await page.getByRole('timer').filter({ hasText: '24:5' }).waitFor();
    await page.getByRole('button', { name: 'More' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Challenge' }).waitFor();
  },
  async 'Spanish tiles'({ page }) {
    await page.getByRole('button', { name: 'More' }).click();
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.getByRole('button', { name: /^(Play|Exchange) \d/ }).click();
    const board = page.locator('words-board');
    await expect.poll(() => movesOf(board)).toHaveLength(2);
    expect(await read(board, 'setup')).toMatchObject({ tiles: 'spanish', lexicon: 'spanish-1' });
  },
  async 'a remote game of Words'({ page, drag, hand }) {
    await drag(1, 'h8');
    await drag(6, 'i8');
    await page.getByRole('button', { name: 'Play 4' }).click();
    await page.getByText('Try again.').waitFor();
    await page.getByRole('button', { name: 'Play 4' }).click();
    await page.getByText('Waiting for Bob. You played AT for 4.').waitFor();
    expect(await hand()).toEqual(['?BERSTC', {}]);
    expect(page.workers()).toEqual([]);
  },
};

test('every example has its check, and the README’s is the first of them', () => {
  expect(EXAMPLES).toHaveLength(Object.keys(CHECKS).length);
  expect(examplesIn('README.md', /html/)).toEqual([EXAMPLES[0]]);
});

test('the frameworks’ examples are the files that the package tests run', () => {
  const files = ['react/Game.tsx', 'vue/Game.vue'].map((file) =>
    readFileSync(`test/package/apps/${file}`, 'utf8'),
  );
  expect(examplesIn('docs/embed/frameworks.md', /tsx|vue/)).toEqual(files);
});

test.for(Object.keys(CHECKS).map((name, index) => [name, EXAMPLES[index]]))(
  'the example of %s works',
  { tags: 'slow' },
  async ([name, text], { site, context }) => {
    await Promise.all([serveGame(context), serveFruits(context)]);
    const example = text.replace('https://example.com/tileturn/embed/', new URL('.', site.src));
    const visitor = text.includes('words-board') ? (...args) => visitWords(site, ...args) : site.visit;
    const visit = await visitor(example, example === text ? {} : { script: '' });
    expect(await visit.page.getByRole('alert').count()).toBe(0);
    await CHECKS[name](visit, site, example);
  },
);
