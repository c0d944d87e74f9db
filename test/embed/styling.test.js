import { expect } from 'vitest';
import { analyseElements } from '../../tools/manifest/analyse.js';
import { LAST_MOVE } from '../support/boards.js';
import { carefulGame } from '../support/games.js';
import { tag, test } from './fixtures.js';
import { expectDrawn, photograph } from './screenshots.js';

const [BOARD, HUD] = analyseElements('turn');

const overflowOf = (inner, outer) =>
  Math.max(
    outer.x - inner.x,
    outer.y - inner.y,
    inner.x + inner.width - outer.x - outer.width,
    inner.y + inner.height - outer.y - outer.height,
  );

test('with no CSS it is 416 by 619, before its game loads as after, and never several screens tall', async ({
  site,
}) => {
  const { page } = await site.visit(tag({ rows: 16, columns: 3 }));
  const sizes = await page.evaluate(async () => {
    const board = document.body.appendChild(document.createElement('turn-board'));
    const sizeOf = ({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight];
    await board.updateComplete;
    const empty = sizeOf(board);
    await board.ready;
    return [empty, sizeOf(board), sizeOf(document.querySelector('turn-board'))];
  });
  expect(sizes).toEqual([
    [416, 619],
    [416, 619],
    [416, 732],
  ]);
});

const BOXES = {
  wide: ['', 'width: 700px; height: 260px'],
  tall: ['', 'width: 200px; height: 700px'],
  tiny: ['', 'width: 120px; height: 120px'],
  'a strip': ['', 'width: 400px; height: 110px'],
  'only a limit to its height': ['', 'max-height: 300px'],
  square: ['', 'aspect-ratio: 1; min-height: 0'],
  padded: ['', 'height: 300px; padding: 30px; display: block'],
  'a narrow column': ['width: 250px', ''],
  'a grid column': ['width: 300px; display: grid; grid-template-columns: 1fr 40px', ''],
  'a flex row': ['width: 300px; display: flex', ''],
  'a flex column': ['height: 320px; display: flex; flex-direction: column', 'min-height: 0'],
  'a float': ['float: left', ''],
  'the whole of its parent': ['width: 600px; height: 500px', 'width: 100%; height: 100%'],
};

test('it fits any box with square tiles, as large as can be, and so does its ending', {
  tags: 'slow',
}, async ({ site }) => {
  const { page, board } = await site.visit('<section></section>');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [name, [around, own]] of Object.entries(BOXES)) {
    const html = `<section style="${around}">${tag(LAST_MOVE, `style="${own}"`)}</section>`;
    await page.evaluate((inner) => document.body.setHTMLUnsafe(inner), html);
    await board.evaluate((element) => element.play('a1'));
    await page.getByRole('button', { name: 'Play again' }).waitFor();
    const [parent, room, area, canvas, card, tile, ...bar] = await page.evaluate(() => {
      const element = document.querySelector('turn-board');
      const inside = ['.area', 'canvas', '[part=card]', '[data-cell]', '.bar-content'].map((selector) =>
        element.shadowRoot.querySelector(selector),
      );
      return [element.parentNode, element, ...inside]
        .filter((each) => each.checkVisibility())
        .map((each) => each.getBoundingClientRect());
    });
    expect(overflowOf(room, parent), name).toBeLessThan(1);
    for (const inner of [canvas, card, ...bar]) expect(overflowOf(inner, room), name).toBeLessThan(1);
    expect(tile.width, name).toBe(tile.height);
    expect(Math.max(canvas.width / area.width, canvas.height / area.height), name).toBeGreaterThan(0.95);
    expect(tile.width, name).toBeGreaterThan(20);
  }
});

test.for([16, 32])(
  'a low board grows to hold its ending and the page’s part of it, with %ipx text',
  async (standard, { site, context }) => {
    const slotted = '<p slot="ending" style="height: 5em">Well done</p></';
    const { page, board } = await site.visit(tag({ mode: 'puzzle', board: 'RRuulR' }).replace('</', slotted));
    await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard } });
    await page.evaluate(() =>
      addEventListener('error', ({ message }) => document.body.replaceChildren(message)),
    );
    const card = page.locator('[part=card]');
    async function expectWhole() {
      await expect
        .poll(() => card.evaluate((element) => element.scrollHeight - element.clientHeight))
        .toBe(0);
      expect(overflowOf(await card.boundingBox(), await board.boundingBox())).toBeLessThan(1);
    }
    const before = await board.boundingBox();
    await board.evaluate((element) => element.play('e1'));
    await expectWhole();
    await page.getByText('Well done').evaluate((element) => element.style.setProperty('height', '20em'));
    await expectWhole();
    await page.getByRole('button', { name: 'Play again' }).click();
    await expect.poll(() => board.boundingBox()).toEqual(before);
  },
);

test('it keeps a playable size beside text, stays whole in columns, and follows a larger root size', async ({
  site,
}) => {
  const text = `<p>${'Some words. '.repeat(60)}</p>`;
  const { page } = await site.visit(`<table width="700"><td>${tag()}<td>${text}</table>
    <div style="display: flex">${tag()}${text}</div>
    <div style="columns: 2">${text}${tag(undefined, 'style="width: 300px"')}${text}</div>
    ${tag(undefined, 'style="--turn-font: monospace"')}`);
  const widths = () =>
    page
      .locator('turn-board')
      .evaluateAll((boards) => boards.map((board) => [...board.getClientRects()].map(({ width }) => width)));
  const [[inTable], [inRow], inColumns, inMonospace] = await widths();
  expect(Math.min(inTable, inRow)).toBeGreaterThanOrEqual(256);
  expect([inColumns, inMonospace]).toEqual([[300], [416]]);
  await page.addStyleTag({ content: 'html { font-size: 20px }' });
  expect((await widths()).at(-1)).toEqual([520]);
});

test('the bar’s figures and buttons stay whole with long words, large text and padding', async ({
  site,
  context,
}) => {
  const strings = { undo: 'Rückgängig machen', turnsLeft: 'Verbleibende Züge', score: 'Erreichte Punktzahl' };
  const daily = (style) => tag({ mode: 'daily', style }, `strings='${JSON.stringify(strings)}'`);
  const boards = ['width: 290px', 'width: 200px', 'width: 120px', ''].map(daily).join('');
  const { page } = await site.visit(`<style>::part(bar) { padding: 6px }</style>${boards}`);
  const cutOff = () =>
    page.locator('[part=bar]').evaluateAll((bars) =>
      bars.map((bar) => {
        const { right, top, bottom } = bar.getBoundingClientRect();
        const boxes = [...bar.querySelectorAll('dd, button')]
          .filter((each) => each.checkVisibility())
          .map((each) => each.getBoundingClientRect());
        return (
          boxes.length < 2 || boxes.some((box) => box.right > right || box.top < top || box.bottom > bottom)
        );
      }),
    );
  expect(await cutOff()).toEqual([false, false, false, false]);
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect.poll(async () => (await page.locator('[part=bar]').last().boundingBox()).height).toBe(104);
  expect(await cutOff()).toEqual([false, false, false, false]);
});

test('tile colours reach the canvas, and follow the page as it changes', async ({ site }) => {
  const styles = `<style>
    body { --turn-tile-up: light-dark(black, magenta); --turn-tile-down: no-colour }
    .late { --turn-tile-left: color-mix(in srgb, lime, lime); --turn-tile-up: initial }
  </style>`;
  const { page, board } = await site.visit(styles + tag());
  await expectDrawn(board, ['#ff00ff', '#ff6b6b', '#3d8bff', '#5fe0c0']);
  await page.evaluate(() => document.body.classList.add('late'));
  await expectDrawn(board, ['#ffc247', '#ff6b6b', '#3d8bff', '#00ff00']);
});

test('every custom property in the manifest changes what is seen', async ({ site }) => {
  const sixFaces = tag({ faces: 6, seed: 'six' }, 'style="height: 400px"');
  const body = `<body style="display: flex; flex-wrap: wrap">${sixFaces}${tag(LAST_MOVE, 'style="width: 300px"')}<turn-hud></turn-hud>`;
  const { page } = await site.visit(body);
  await page
    .locator('turn-board')
    .last()
    .evaluate((board) => board.play('a1'));
  await page.getByRole('button', { name: 'Play again' }).click({ trial: true });

  const colours = BOARD.cssProperties.filter(({ type }) => type?.text === '<color>');
  // Far from each other, and from the theme's own.
  const shades = ['00', '50', 'a0', 'f0'].flatMap((red) =>
    ['00', '50', 'a0', 'f0'].map((blue) => `#${red}${blue === '00' ? 'ff' : '00'}${blue}`),
  );
  const chosen = colours.map(({ name }, index) => [name, shades[index]]);
  const seen = async () => {
    const shareOf = await photograph(page);
    return chosen.filter(([, shade]) => shareOf(shade) > 0).map(([name]) => name);
  };
  expect(await seen()).toEqual([]);
  await page.addStyleTag({
    content: `body { ${chosen.map((pair) => pair.join(':')).join(';')}; --turn-font: serif }`,
  });
  await expect.poll(seen).toEqual(colours.map(({ name }) => name));
  expect(await page.locator('#score').evaluate((score) => getComputedStyle(score).fontFamily)).toMatch(
    /^serif,/,
  );
});

test('the manifest has every attribute and part that the elements have, and no other', async ({
  site,
  context,
}) => {
  await context.clock.setSystemTime('2027-03-01T12:00');
  const blitz = (id) => `${tag({ mode: 'blitz' }, `id="${id}"`)}<turn-hud for="${id}" par="x"></turn-hud>`;
  const stuck = tag({ mode: 'puzzle', board: '.../.../u.u' }, 'id="stuck"');
  const stages = [
    `${tag({ mode: 'journey' }, 'id="lesson"')}<turn-hud for="lesson"></turn-hud>`,
    tag({ mode: 'journey' }, 'id="begun"'),
    tag({ stage: 'turns 1;1--;|ulu|;---' }, 'id="won"'),
    tag({ stage: 'turns 9;3---;|uulu|;----' }, 'id="volley"'),
    tag({ mode: 'puzzle' }, 'id="solved"'),
    tag({ mode: 'daily', persist: 'parts' }, 'id="daily"'),
  ];
  const boards = [blitz('running'), blitz('paused'), stuck, tag({ theme: 'pink' }), ...stages];
  const { page } = await site.visit(boards.join(''));
  const { moves } = carefulGame({ mode: 'daily', seed: '2027-03-01' }, 30).record;
  const found = await page.evaluate(async (dailyMoves) => {
    async function untilShown(board, part) {
      while (!board.shadowRoot.querySelector(`[part=${part}]`)) await new Promise(requestAnimationFrame);
    }
    await Promise.all([begun.play('a1'), won.play('b1'), paused.play('a1').then(() => paused.pause())]);
    await untilShown(won, 'stars');
    await solved.play('b3');
    await untilShown(solved, 'next');
    // The second game has a best score to show.
    await daily.play(dailyMoves[0]);
    await daily.restart();
    for (const move of dailyMoves) await daily.play(move);
    await untilShown(daily, 'streak');
    lesson.shadowRoot.querySelector('[part=help]').click();
    // A banner and a call-out soon go, so they come last.
    await Promise.all([stuck.hint(), volley.play('c1')]);
    await untilShown(volley, 'call-out');
    return ['turn-board', 'turn-hud'].map((name) => {
      const parts = [...document.querySelectorAll(name)].flatMap(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('[part]')].flatMap(({ part }) => [...part]),
      );
      return [customElements.get(name).observedAttributes.toSorted(), [...new Set(parts)].sort()];
    });
  }, moves);
  const namesOf = (entries) => entries.map(({ name }) => name).sort();
  expect(found).toEqual(
    [BOARD, HUD].map(({ attributes, cssParts }) => [namesOf(attributes), namesOf(cssParts)]),
  );
});
