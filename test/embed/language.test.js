import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { CASCADE } from '../support/boards.js';
import { cell, play, read, reload, tag, test } from './fixtures.js';

const GAME = `${tag()}<turn-hud></turn-hud>`;
const FRENCH = { head: '<!doctype html><html lang="fr-CA"><title>Un blog</title>' };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const served = (host) => host.served.map(([file]) => file);
const policy = (text) => ({ 'content-security-policy': text });

/** A module from another origin needs this header. */
function allowModules(context) {
  return context.route('**/embed/*.js', async (route) => {
    const headers = { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' };
    await route.fulfill({ response: await route.fetch(), headers });
  });
}

test('boards and HUDs follow the nearest lang as it changes, for one download', async ({ site, ours }) => {
  const { page, board } = await site.visit(`${GAME}<div id="host"></div>`);
  await button(page, 'Hint').waitFor();
  expect(served(ours)).toEqual(['embed/turn.js']);

  await page.locator('#host').evaluate((host, html) => {
    host.attachShadow({ mode: 'open' }).innerHTML = html;
    document.documentElement.lang = 'FR';
  }, GAME);
  await expect.poll(() => button(page, 'Indice').count()).toBe(2);
  expect(await read(board, 'wording')).toMatchObject({
    locale: 'fr',
    turnCount: { one: '{count} tour', other: '{count} tours' },
  });

  await board.evaluate((element) => element.setAttribute('lang', 'ja'));
  await button(page, 'Hint').waitFor();
  expect(await button(page, 'Indice').count()).toBe(1);
  expect(served(ours)).toEqual(['embed/turn.js', 'embed/turn-fr.js']);
});

test('strings win key by key, and are not mixed with another language', async ({ site }) => {
  const { page, board } = await site.visit(
    `${tag(CASCADE, `strings='{"undo": "Retour"}'`)}<turn-hud></turn-hud>`,
    FRENCH,
  );
  await button(page, 'Indice').waitFor();
  await button(page, 'Retour').waitFor();
  await board.evaluate((element) => Object.assign(element, { strings: { locale: 'it', undo: 'Annulla' } }));
  await button(page, 'Annulla').waitFor();
  await button(page, 'Hint').waitFor();
});

test('a refusal is shown in the page’s language, and reported in English with its code', async ({ site }) => {
  const { page, board } = await site.visit(GAME, FRENCH);
  await button(page, 'Indice').waitFor();
  const detail = await board.evaluate((element) => {
    void element.play('p9');
    return new Promise((resolve) => element.addEventListener('turn-error', (event) => resolve(event.detail)));
  });
  expect(detail).toMatchObject({ code: 'cell-off-board', values: { name: 'p9' } });
  expect(detail.message).toContain('p9 is off the board');
  expect(await page.locator('[role=alert][lang=fr]').innerText()).toContain('p9 est hors du plateau');
});

test('built-in stages are translated, and a saved one is still known', async ({ site }) => {
  const { page, board } = await site.visit(tag({ mode: 'journey' }, 'persist'), FRENCH);
  await page.getByText('Visez les lampes').waitFor();
  await play(board, (await read(board, 'state')).stage.teach[0]);
  await reload(page);
  await expect.poll(() => page.locator('option:checked').innerText()).toContain('1. Première lueur');
  expect((await read(board, 'state')).turns).toBe(1);

  await board.evaluate((element) => element.setAttribute('mode', 'puzzle'));
  await page.getByText('Touchez l’intrus').waitFor();
  expect(await page.locator('option:checked').innerText()).toContain('Premiers tours 1');
});

test('Words has a translation of its own', async ({ site, ours }) => {
  const script = `<script src="${ours.url}embed/words.js"></script>`;
  const { page } = await site.visit('<words-board></words-board>', { ...FRENCH, script, waits: false });
  await button(page, 'Mélanger').waitFor();
  expect(served(ours)).toEqual(['embed/words.js', 'embed/words-fr.js']);
});

test('a page that copied only the script plays in English, and a later try finds the file', async ({
  site,
  ours,
}) => {
  ours.edit = (file, body) => (file.endsWith('-fr.js') ? undefined : body);
  const { page, board } = await site.visit(GAME, FRENCH);
  await play(board, 'b4');
  await button(page, 'Hint').waitFor();
  ours.edit = (_file, body) => body;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await button(page, 'Indice').waitFor();
});

test('a page may include the translation itself, even after the board', async ({ site, ours }) => {
  const script = `<script>${readFileSync('dist/embed/turn.js')}</script>`;
  const body = `${GAME}<script src="${ours.url}embed/turn-fr.js"></script>`;
  const { page } = await site.visit(body, { ...FRENCH, script });
  await button(page, 'Indice').waitFor();
});

test.for([
  ['a CSP with a nonce', 'nonce="abc"', policy("default-src 'none'; script-src 'nonce-abc'")],
  ['Trusted Types', '', policy("require-trusted-types-for 'script'; trusted-types lit-html")],
  ['a module', 'type="module"', {}],
])('the translation is fetched with %s', async ([, attribute, headers], { site, context }) => {
  await allowModules(context);
  const script = `<script ${attribute} src="${site.src}"></script>`;
  const { page } = await site.visit(GAME, { ...FRENCH, script, headers });
  await button(page, 'Indice').waitFor();
});

test('a board is not mirrored on a page that runs right to left', async ({ site }) => {
  const { page, board } = await site.visit(`<div dir="rtl">${GAME}</div>`);
  const offsets = async () => {
    const boxes = [board.locator('canvas'), cell(page, 'a1'), cell(page, 'b1')];
    const [canvas, ...cells] = await Promise.all(boxes.map((each) => each.boundingBox()));
    return cells.map(({ x }) => Math.round(x - canvas.x));
  };
  const mirrored = await offsets();
  await page.locator('[dir]').evaluate((element) => element.removeAttribute('dir'));
  expect(mirrored).toEqual(await offsets());
});
