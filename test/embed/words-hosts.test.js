import { expect } from 'vitest';
import { finish } from '../../src/core/pausable-work.ts';
import { streamKey } from '../../src/core/random.ts';
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { parseRecord, replay, viewFor } from '../../src/games/words/rules/index.ts';
import { choose } from '../../src/games/words/search/opponents.ts';
import { PALETTES } from '../../src/games/words/view/palette.ts';
import { violations } from '../app/axe.js';
import { recordOf, TWO_PEOPLE } from '../support/words-fixtures.js';
import { cell, movesOf, test } from './fixtures.js';
import { photograph } from './screenshots.js';
import { visitWords, wordsSrc, wordsTag } from './words-page.js';

const policy = (text) => ({ headers: { 'content-security-policy': text } });

async function replyInNode() {
  const state = replay(parseRecord(recordOf({}, ['8H AT'])));
  const seed = String(streamKey(state.seed, 'computer'));
  return finish(choose({ view: viewFor(state, 1), lexicon: await standardLexicon(), level: 'medium', seed }))
    .move;
}

test.for([
  ['no policy', 2, () => ({})],
  ['a strict CSP', 0, (site) => policy(`default-src 'none'; script-src ${wordsSrc(site)}`)],
  ['Trusted Types', 0, () => policy("require-trusted-types-for 'script'; trusted-types lit-html")],
])(
  'Words plays from a second origin under %s, with the same reply',
  async ([, workers, optionsFor], { site, context }) => {
    const requests = [];
    context.on('request', (request) => requests.push(request.url()));
    const { page, board, drag } = await visitWords(
      site,
      `${wordsTag()}<words-hud></words-hud>`,
      optionsFor(site),
    );
    await drag(1, 'h8');
    await drag(5, 'i8');
    const [outline, first] = [
      await page.locator('.outline').boundingBox(),
      await cell(page, 'h8').boundingBox(),
    ];
    expect(Math.abs(outline.x - first.x) + Math.abs(outline.width - 2 * first.width)).toBeLessThan(5);
    await page.getByRole('button', { name: 'Play 4' }).click();
    expect(await movesOf(board)).toEqual(['8H AT', await replyInNode()]);
    await expect
      .poll(async () => (await photograph(page))(PALETTES.dark.tiles.plain.fill, first))
      .toBeGreaterThan(0.3);
    expect(page.workers()).toHaveLength(workers);
    expect(requests.filter((url) => /^http(?!.*favicon)/.test(url))).toEqual([page.url(), wordsSrc(site)]);
  },
);

test.for(['dark', 'light'])(
  'axe finds nothing on any card or list: %s',
  { tags: 'slow' },
  async (theme, { site }) => {
    const record = recordOf({ players: 'Ada, Bob' }, ['8H TREAT']);
    const { page, drag, board } = await visitWords(
      site,
      `<main><h1>Words</h1>${wordsTag(TWO_PEOPLE, `theme=${theme}`)}</main>`,
    );
    const click = (name) => page.getByRole('button', { name }).last().click();
    const found = [];
    const check = async () => found.push(...(await violations(page)));

    await check();
    await click('Show Ada');
    await drag(0, 'h8');
    await check();
    await board.evaluate((element, text) => Object.assign(element, { record: text }).ready, record);
    await click('Show Bob');
    await drag(3, 'h9');
    await drag(4, 'i9');
    await click('Bag');
    await check();
    await click('Close');
    for (const name of ['More', 'Resign', 'Resign']) await click(name);
    await page.locator('#ended').waitFor();
    await check();
    expect(found).toEqual([]);
  },
);
