import { expect } from 'vitest';
import { CASCADE } from '../support/boards.js';
import { boardsReady, cell, movesOf, read, tag, test } from './fixtures.js';
import { expectDrawn } from './screenshots.js';

test.for([
  ['display: none', '<section hidden>', (section) => section.removeAttribute('hidden')],
  ['closed details', '<details><summary>Play</summary>', (details) => details.setAttribute('open', '')],
  ['a box with no width', '<section style="width: 0">', (section) => section.removeAttribute('style')],
])('mounted in %s, it draws once shown', { tags: 'slow' }, async ([, opening, show], { site }) => {
  const { page, board } = await site.visit(opening + tag());
  await board.evaluate((element) => element.play('b4'));
  await page.locator('body > *').evaluate(show);
  await expectDrawn(board);
  expect(await read(board, 'score')).toBe(30);
});

test('moved about the page, into a shadow root and back after a time away, it keeps its game', async ({
  site,
}) => {
  const { page, board } = await site.visit(`${tag()}<section></section><article></article>`);
  await cell(page, 'b4').click();
  const record = await read(board, 'record');
  const moves = [
    (element) => document.querySelector('section').append(element),
    (element) => document.querySelector('article').attachShadow({ mode: 'open' }).append(element),
    async (element) => {
      element.remove();
      await new Promise(requestAnimationFrame);
      document.body.append(element);
    },
  ];
  for (const move of moves) {
    await board.evaluate(move);
    await expectDrawn(board);
    expect(await read(board, 'record')).toBe(record);
  }
});

test('moved into another document, it keeps its game and its looks', { tags: 'slow' }, async ({ site }) => {
  const frame =
    '<iframe width="600" height="780" frameborder="0" style="position: fixed; inset: 0"></iframe>';
  const { page, board } = await site.visit(`${tag()}<turn-hud></turn-hud>${frame}`);
  await board.evaluate(async (element) => {
    await element.play('b4');
    document.querySelector('iframe').contentDocument.body.append(element, element.nextElementSibling);
  });
  const [, inner] = page.frames();
  await inner.getByRole('button', { name: 'Undo' }).click();
  await cell(inner, 'e5').click();
  await expectDrawn(inner.locator('turn-board'));
  expect(await movesOf(inner.locator('turn-board'))).toEqual(['e5']);
  expect((await inner.locator('turn-hud').boundingBox()).width).toBe(416);
});

test('removed, it gives up its context, its search and all that holds it', async ({ site }) => {
  const { page } = await site.visit(`${tag({ mode: 'blitz', seed: 'gone' })}<turn-hud></turn-hud>`);
  const left = await page.evaluate(async () => {
    const [board, hud] = document.querySelectorAll('turn-board, turn-hud');
    await board.play('a1');
    const context = board.shadowRoot.querySelector('canvas').getContext('webgl2');
    const sent = [];
    const post = Worker.prototype.postMessage;
    const hint = board.hint();
    await new Promise((resolve) => {
      Worker.prototype.postMessage = function (message) {
        sent.push(message.job ?? message.type);
        post.call(this, message);
        resolve();
      };
    });
    window.watched = [board, hud].map((element) => new WeakRef(element));
    document.body.replaceChildren();
    return { hint: await hint, sent, isLost: context.isContextLost() };
  });
  expect(left).toEqual({ hint: undefined, sent: ['hint', 'cancel'], isLost: true });

  // An observer, a listener or a timer that was left behind would keep its element alive.
  const survivors = async () => {
    await page.requestGC();
    return page.evaluate(() => window.watched.flatMap((reference) => reference.deref()?.localName ?? []));
  };
  await expect.poll(survivors).toEqual([]);
});

test('50 boards all draw and all play, and leave the page its own WebGL', { tags: 'slow' }, async ({
  site,
}) => {
  const styles =
    '<style>body { display: flex; flex-wrap: wrap } turn-board { width: 96px; height: 110px }</style>';
  const own = "<script>const own = document.createElement('canvas').getContext('webgl2')</script>";
  const { page } = await site.visit(styles + own + tag().repeat(50));
  const boards = page.locator('turn-board');
  await expectDrawn(boards);
  const targets = await cell(page, 'b4').evaluateAll((cells) =>
    cells.map((each) => each.getBoundingClientRect()),
  );
  for (const { x, y } of targets) await page.mouse.click(x + 7, y + 7);
  await boardsReady(page);
  await page.mouse.move(799, 799);
  await expectDrawn(boards);

  const results = await boards.evaluateAll((all) => all.map(({ score, painter }) => ({ score, painter })));
  expect(results.map(({ score }) => score)).toEqual(Array(50).fill(30));
  expect(results.filter(({ painter }) => painter === 'webgl')).toHaveLength(4);
  expect([page.workers().length, await page.evaluate('own.isContextLost()')]).toEqual([1, false]);
});

test('properties set before the script arrives work, and so does a HUD before its board', async ({
  site,
}) => {
  const body = '<turn-hud for="game"></turn-hud><turn-board id="game"></turn-board>';
  const { page, board } = await site.visit(body, { script: '', waits: false });
  await board.evaluate((element, setup) => {
    Object.assign(element, setup, { muted: true, strings: { score: 'Punkte' } });
    element.previousElementSibling.target = 500;
  }, CASCADE);
  await page.addScriptTag({ url: site.src });
  await cell(page, 'b4').click();
  await expect.poll(() => page.locator('dl').innerText()).toBe('Punkte\n30\nTurns\n1\nTarget\n500');
  expect([await board.getAttribute('seed'), await board.getAttribute('muted')]).toEqual(['cascade', '']);
});

test('a HUD finds a board that comes much later, and then its replacement', async ({ site }) => {
  const { page, board } = await site.visit('<turn-hud for="game"></turn-hud><section></section>');
  const place = (html) =>
    page.locator('section').evaluate((section, inner) => section.setHTMLUnsafe(inner), html);
  await place(tag(CASCADE, 'id="game"'));
  await cell(page, 'b4').click();
  await expect.poll(() => page.locator('#score').innerText()).toBe('30');
  await place(tag({ mode: 'daily' }, 'id="game"'));
  await expect.poll(() => page.locator('dl').innerText()).toContain('Score\n0\nTurns left\n30');
  expect(await board.locator('[part=bar]').count()).toBe(0);
});

test('a wrong attribute in the page’s source is shown and told, and correcting it recovers', async ({
  site,
}) => {
  const listener =
    "<script>addEventListener('turn-error', (event) => { window.told = event.detail.message })</script>";
  const script = `<script src="${site.src}"></script>`;
  const { page, board } = await site.visit(tag({ rows: 'many' }) + listener, { script });
  const cause = 'rows must be a whole number from 3 to 16, not "many".';
  expect([await page.getByRole('alert').innerText(), await page.evaluate('told')]).toEqual([cause, cause]);
  await board.evaluate((element) => element.setAttribute('rows', ' 5 '));
  await expectDrawn(board);
  expect(await page.getByRole('alert').count()).toBe(0);
});
