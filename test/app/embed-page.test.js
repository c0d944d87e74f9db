import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { formatBoard, matchingMoves, start } from '../../src/games/turn/rules/index.ts';
import { puzzles } from '../../src/games/turn/search/index.ts';
import { violations } from './axe.js';
import { FULL_GRAPHICS, PHONE, test } from './fixtures.js';
import { button, cutOff, figuresIn, playMatch, press, read, reload, sheet } from './player.js';
import { storedSaves } from './storage.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const snippetField = (page) => page.getByRole('textbox', { name: 'Snippet' });
const seedField = (page) => page.getByRole('textbox', { name: 'Seed' });
const toggleHud = (page) => page.getByRole('switch', { name: 'Full panel' }).click();
const preview = (page) => sheet(page).locator('turn-board');

/** What follows the script tag, with each id written as `ID`. */
async function tagsOf(page) {
  const [, ...tags] = (await snippetField(page).inputValue()).split('\n');
  return tags.join('').replace(/(?<= (id|for)=")[^"]+/g, 'ID');
}

function gameOn(board) {
  return board.evaluate(async (element) => {
    await element.ready;
    const { position, state, setup, theme, muted } = element;
    return { position, state, setup, theme, muted };
  });
}

async function clickMatch(board) {
  const [move] = matchingMoves((await gameOn(board)).state);
  for (const name of move.split('-')) await board.locator(`[data-cell=${name}]`).click();
  await expect.poll(async () => (await gameOn(board)).state.turns).toBe(1);
}

async function copy(page) {
  await press(page, 'Copy snippet');
  await button(page, 'Copied').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Opens a page on a second origin, in an old encoding, that holds nothing but `body`. */
async function openBlog(profile, body) {
  const server = createServer((_request, response) => {
    response
      .writeHead(200, { 'content-type': 'text/html; charset=windows-1252' })
      .end(`<!doctype html>${body}`);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const blog = await profile.context.newPage();
  await blog.goto(`http://127.0.0.1:${server.address().port}/`);
  return blog;
}

test('copied snippets, pasted together on another origin, show the previews’ boards and play apart', async ({
  profile,
}) => {
  const page = await profile.open('#/embed', { ...CLIPBOARD, ...FULL_GRAPHICS });
  const seed = `"><b>é 🎲</b> &amp; {{ it's }}`;
  await press(page, 'Custom', 'Same for all', 'Swap', 'Metal');
  await page.getByRole('slider', { name: 'Rows' }).fill('5');
  await seedField(page).fill(seed);
  await toggleHud(page);
  const first = { snippet: await copy(page), game: await gameOn(preview(page)) };
  expect(first.game).toMatchObject({ setup: { seed, rows: 5, action: 'swap' }, theme: 'metal' });
  expect(first.snippet).not.toContain('{{');

  const puzzle = puzzles.find(({ id }) => id === 'cascades-1');
  await press(page, 'Puzzle', 'Light');
  await page
    .getByRole('combobox', { name: 'Puzzle', exact: true })
    .selectOption(`Cascades 1 · par ${puzzle.par}`);
  await page.getByRole('switch', { name: 'Sound' }).click();
  const second = await copy(page);
  const puzzleGame = { position: puzzle.board, setup: { mode: 'puzzle' }, theme: 'light', muted: true };
  expect(await gameOn(preview(page))).toMatchObject(puzzleGame);

  const blog = await openBlog(profile, `${first.snippet}<p>And another.</p>${second}`);
  const [boards, huds] = [await blog.locator('turn-board').all(), await blog.locator('turn-hud').all()];
  expect(await gameOn(boards[0])).toEqual(first.game);
  expect(await gameOn(boards[1])).toMatchObject(puzzleGame);
  await clickMatch(boards[0]);
  const { score } = (await gameOn(boards[0])).state;
  await expect
    .poll(() => Promise.all(huds.map(figuresIn)))
    .toMatchObject([{ Score: score.toLocaleString('en') }, { Turns: '0', Par: String(puzzle.par) }]);
});

test('each copy of one snippet has an id of its own, by the button or by hand', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open('#/embed', CLIPBOARD);
  await toggleHud(page);
  const copies = [await copy(page)];
  async function copyAgain(how) {
    await how();
    const readClipboard = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(readClipboard).not.toBe(copies.at(-1));
    copies.push(await readClipboard());
    expect(await snippetField(page).inputValue()).toBe(copies.at(-1));
  }
  const pressCopy = () => page.locator('.embed-copy button').press('Enter');
  await copyAgain(pressCopy);
  await copyAgain(async () => {
    for (const key of ['Control+a', 'Control+c']) await snippetField(page).press(key);
  });
  await copyAgain(pressCopy);
  expect(new Set(copies.map((text) => text.match(/ id="(.+?)"/)[1])).size).toBe(4);
});

test('a snippet of Words deals its preview’s game on another origin', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open('#/embed', CLIPBOARD);
  await press(page, 'Words', 'Same for all', 'Hard');
  await page.getByRole('switch', { name: 'Moves and unseen tiles' }).click();
  const board = sheet(page).locator('words-board');
  await board.locator('[data-slot]').first().waitFor();
  const game = await gameOn(board);
  expect(game.setup.players).toEqual([{}, { level: 'hard' }]);

  const blog = await openBlog(profile, await copy(page));
  await blog.locator('words-hud').getByText('Computer').first().waitFor();
  expect(await gameOn(blog.locator('words-board'))).toEqual(game);
});

test('each mode’s snippet has only the attributes that matter, and the preview has the same', async ({
  profile,
  host,
}) => {
  await (await profile.launch({ timezoneId: 'UTC' })).clock.setSystemTime('2027-03-04T12:00Z');
  const page = await profile.open('#/embed');
  async function expectTags(board, hud = '<turn-hud for="ID"></turn-hud>') {
    expect(await tagsOf(page)).toBe(`<turn-board${board}></turn-board>${hud}`);
    const [live, written] = await snippetField(page).evaluate(({ value }) =>
      [document.querySelector('dialog'), new DOMParser().parseFromString(value, 'text/html')].map((root) =>
        [...root.querySelectorAll('turn-board, turn-hud')].map((element) =>
          Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
        ),
      ),
    );
    expect(live).toEqual(written);
  }

  await expectTags(' mode="journey"', '');
  await preview(page).getByText('Light the lamps.').waitFor();
  await page.getByRole('combobox', { name: 'Stage', exact: true }).selectOption({ index: 1 });
  await expectTags(' mode="journey" stage="lamps-2"', '');
  await press(page, 'Levels');
  await expectTags('', '');
  await toggleHud(page);
  await expectTags(' id="ID"');
  expect(await snippetField(page).inputValue()).toContain(
    `<script src="${host.url}embed/turn.js" defer></script>`,
  );
  expect(await page.getByRole('note').innerText()).toContain(
    `Only this machine can reach ${new URL(host.url).host}`,
  );
  await press(page, 'Blitz', 'Same for all');
  await seedField(page).fill('  two   words ');
  await expectTags(' id="ID" mode="blitz" seed="two words"');
  await press(page, 'Daily');
  await expectTags(' id="ID" mode="daily"');
  expect((await gameOn(preview(page))).position).toBe(
    formatBoard(start({ mode: 'daily', seed: '2027-03-04' })),
  );
  await press(page, 'Puzzle');
  await expectTags(' id="ID" mode="puzzle"');
  await page.getByRole('combobox', { name: 'Puzzle', exact: true }).selectOption({ index: 1 });
  await expectTags(' id="ID" mode="puzzle" seed="tutorial-2"');
  await press(page, 'Custom', 'New each time');
  for (const [name, value] of Object.entries({ Columns: '9', Faces: '6', 'Locks a miss': '0' }))
    await page.getByRole('slider', { name }).fill(value);
  await expectTags(' id="ID" mode="custom" columns="9" faces="6" locks="0"');
  await press(page, 'Swap');
  await expectTags(' id="ID" mode="custom" columns="9" faces="6" action="swap"');
  await press(page, 'Classic', 'High contrast');
  await toggleHud(page);
  await page.getByRole('switch', { name: 'Sound' }).click();
  await expectTags(' mode="classic" theme="high-contrast" muted', '');

  await page.getByRole('switch', { name: 'Save each visitor’s progress' }).click();
  expect(await tagsOf(page)).toContain(' persist="tileturn"');
  expect(await preview(page).getAttribute('persist')).toBeNull();
});

test('the preview plays offline, outlasts a change of theme, and leaves the player’s game and saves alone', {
  tags: 'slow',
}, async ({ profile, host }) => {
  const page = await profile.openOffline('#/turn/levels?seed=mine', PHONE);
  await playMatch(page);
  const everything = async () => [
    page.url(),
    await read(page, 'record'),
    await read(page, 'theme'),
    await storedSaves(profile, host),
  ];
  const before = await everything();

  await press(page, 'Menu', 'Embed');
  await clickMatch(preview(page));
  await press(page, 'Metal');
  expect(await gameOn(preview(page))).toMatchObject({ theme: 'metal', state: { turns: 1 } });
  await press(page, 'Undo');
  expect((await gameOn(preview(page))).state.turns).toBe(0);
  await press(page, 'Close');
  await reload(page);
  expect(await everything()).toEqual(before);
});

test('#/embed keeps its address through a reload, and closes onto the game', async ({ profile }) => {
  const page = await profile.open('#/embed');
  await snippetField(page).waitFor();
  await reload(page);
  await snippetField(page).waitFor();
  await page.keyboard.press('Escape');
  await expect.poll(() => new URL(page.url()).hash).toBe('#/turn/journey?stage=lamps-1');
  expect(await sheet(page).count()).toBe(0);
});

test('a bad seed is named, and gives no snippet until it is put right', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open('#/embed', CLIPBOARD);
  await press(page, 'Same for all');
  await seedField(page).fill('x'.repeat(200));
  const good = await copy(page);
  for (const [seed, message] of [
    ['  ', 'Type a seed'],
    ['x'.repeat(201), 'up to 200 characters, and this one has 201'],
    ['a\u0080b', 'hidden character'],
  ]) {
    await seedField(page).fill(seed);
    expect(await sheet(page).getByRole('alert').innerText()).toContain(message);
    expect(await snippetField(page).inputValue()).toBe('');
  }
  await button(page, 'Copy snippet').press('Enter');
  expect(await page.locator(':focus').getAttribute('aria-invalid')).toBe('true');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(good);

  await press(page, 'Another board');
  const { setup } = await gameOn(preview(page));
  expect(await tagsOf(page)).toContain(`seed="${setup.seed}"`);
  expect([await seedField(page).inputValue(), await sheet(page).getByRole('alert').count()]).toEqual([
    setup.seed,
    0,
  ]);
});

test('the keyboard reaches Copy, and a refused clipboard leaves the snippet selected', {
  tags: 'slow',
}, async ({ profile }) => {
  const page = await profile.open('#/embed');
  // Granting only this refuses every other permission.
  await page.context().grantPermissions(['notifications']);
  await preview(page).locator('[data-cell=a1]').waitFor();
  // The sheet, 8 modes, 2 boards, the stage, 3 switches, the preview's 5 stops, 5 themes, the snippet and Copy follow Close.
  for (let stop = 0; stop < 28; stop++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.getByText('would not copy it').waitFor();
  const selected = await page
    .locator(':focus')
    .evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd));
  expect(selected).toMatch(/^<script.*<\/turn-board>$/s);
});

test.for([
  ['light', 320, 568],
  ['dark', 844, 390],
])(
  'it has no axe finding or cut-off control: %s at %i × %i',
  { tags: 'slow' },
  async ([colorScheme, width, height], { profile }) => {
    const page = await profile.open('#/embed', { viewport: { width, height }, colorScheme });
    await press(page, 'Puzzle');
    expect([await violations(page), await cutOff(page)]).toEqual([[], []]);
    await press(page, 'Custom', 'Same for all');
    await seedField(page).fill('');
    const message = await sheet(page).getByRole('alert').boundingBox();
    expect(message.y + message.height).toBeLessThan((await button(page, 'Copy snippet').boundingBox()).y);
    expect([await violations(page), await cutOff(page)]).toEqual([[], []]);
  },
);
