import { expect } from 'vitest';
import { OWN_SETS } from '../support/words.js';
import { recordOf } from '../support/words-fixtures.js';
import { movesOf, test } from './fixtures.js';
import { visitWords, wordsTag } from './words-page.js';

const [ALT, CONTROL, SHIFT] = [1, 2, 8];

async function visitSet(site, tiles, bag, more) {
  const visit = await visitWords(site, wordsTag(recordOf({ tiles, bag }), more));
  const { page, board } = visit;
  const session = await page.context().newCDPSession(page);
  await board.evaluate((element) => element.focus());
  return {
    ...visit,
    async key(key, event = {}) {
      await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, ...event });
      await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key });
    },
    compose: (text) =>
      session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      }),
    commit: (text) => session.send('Input.insertText', { text }),
    laid: () =>
      board.evaluate(({ arrangement }) =>
        arrangement
          .split(' ')
          .filter((entry) => entry.includes('@'))
          .sort(),
      ),
    focused: () =>
      board.evaluate(
        ({ shadowRoot: { activeElement } }) => activeElement.dataset.cell ?? activeElement.localName,
      ),
  };
}

test('a dead key types its letter, whether it is composed or comes with the next key', async ({ site }) => {
  const { page, key, compose, commit, laid, focused } = await visitSet(site, 'spanish', 'AÑO?EIU');
  expect(await page.getByRole('textbox').count()).toBe(0);
  // As on a Mac.
  await key('Dead', { modifiers: ALT });
  await compose('˜');
  expect(await laid()).toEqual([]);
  await commit('ñ');
  // As on Windows.
  await key('Dead');
  await key('ó', { text: 'ó' });
  await key('Dead');
  await key('Á', { text: 'Á', modifiers: SHIFT });
  expect(await laid()).toEqual(['O@i8', 'a@j8', 'Ñ@h8']);
  expect(await focused()).toBe('k8');
  expect(await page.getByRole('textbox').count()).toBe(0);

  await key('Dead');
  await page.keyboard.press('Escape');
  expect([await focused(), (await laid()).length]).toEqual(['k8', 3]);
});

test('a dead key names a blank', async ({ site }) => {
  const { page, key, compose, commit, laid, focused } = await visitSet(site, 'german', '?AEINST');
  await page.keyboard.press('?');
  await page.getByRole('dialog').waitFor();
  await key('Dead');
  await compose('¨');
  await commit('ü');
  expect(await laid()).toEqual(['ü@h8']);
  await expect.poll(focused).toBe('i8');
});

test('an input method types whole words, until a key that is not for typing', async ({ site }) => {
  const kana = [...'あいうえおかきくけこさしすせそ'].map((letter) => `${letter},4,1`).join('\n');
  const { page, compose, commit, laid, focused } = await visitSet(site, kana, 'あいうかきさし');
  await page.keyboard.press('F2');
  await compose('か');
  await compose('かき');
  expect(await laid()).toEqual([]);
  await commit('かき');
  await compose('あ');
  await commit('あ');
  await page.keyboard.press('Backspace');
  expect([await laid(), await focused()]).toEqual([['か@h8', 'き@i8'], 'input']);
  await page.keyboard.press('ArrowDown');
  expect(await focused()).toBe('j9');
  // A button gets an input method's keys as plain letters.
  await page.keyboard.press('k');
  expect(await focused()).toBe('input');
});

test('AltGr types a letter, and a letter on a number key is no shortcut', async ({ site }) => {
  const polish = await visitSet(site, 'polish', 'ĄŻAZEIO');
  await polish.key('ą', { code: 'KeyA', modifiers: CONTROL | ALT });
  await polish.key('ż', { code: 'KeyZ', modifiers: CONTROL | ALT });
  await polish.key('a', { code: 'KeyA', modifiers: CONTROL | ALT });
  expect(await polish.laid()).toEqual(['Ą@h8', 'Ż@i8']);

  const catalan = await visitSet(site, 'catalan', '[L·L]LAEIOU');
  await catalan.key('é', { code: 'Digit2' });
  await catalan.key('l', { code: 'KeyL' });
  await catalan.key('·', { code: 'Digit3', modifiers: SHIFT });
  await catalan.key('l', { code: 'KeyL' });
  expect(await catalan.laid()).toEqual(['E@h8', '[L·L]@i8']);
});

test('a list that cannot be fetched is fetched once the device is online, and the computer then moves', async ({
  site,
  ours,
}) => {
  ours.edit = (file, body) => (file.includes('french-words') ? undefined : body);
  const { page, board } = await visitWords(
    site,
    '<words-board tiles="french" players="computer:easy, you"></words-board>',
  );
  const status = () => page.locator('[part=status]').textContent();
  expect(await status()).toContain('could not be fetched');

  const held = [];
  ours.edit = (_file, body) => body;
  await page.route('**/french-words.js', (route) => held.push(route));
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect.poll(status).toContain('Fetching the word list');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  expect(await movesOf(board)).toHaveLength(1);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('the last of 60 letters can be tapped for a blank on a small phone', async ({ site }) => {
  const { page, laid } = await visitSet(site, OWN_SETS.largest, '?ABCDEF', 'style="height: 550px"');
  await page.setViewportSize({ width: 320, height: 568 });
  await page.keyboard.press('?');
  const cancel = await page.getByRole('button', { name: 'Cancel' }).boundingBox();
  expect(cancel.y + cancel.height).toBeLessThan(550);
  await page.getByRole('button', { name: '𐐀' }).tap();
  expect(await laid()).toEqual(['𐐨@h8']);
});

test('long labels fit at 320 px, and a right-to-left page mirrors neither board nor rack', async ({
  site,
}) => {
  const strings = {
    locale: 'de',
    recall: 'Zurücknehmen',
    shuffle: 'Mischen',
    more: 'Mehr',
    play: 'Spielen 112',
    bag: 'Beutel',
    exchange: 'Tauschen',
    undo: 'Rückgängig machen',
    resign: 'Aufgeben',
    newGame: 'Neues Spiel',
    toPlay: 'ist am Zug',
  };
  const { page, board, centre } = await visitSet(
    site,
    'german',
    'ÄBENDST',
    `dir="rtl" strings='${JSON.stringify(strings)}'`,
  );
  await page.setViewportSize({ width: 320, height: 568 });
  await page.getByRole('button', { name: 'Mehr' }).click();
  const cutOff = await board.evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('.control:not(.zoom), .control span, .bag [part=label]')]
      .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 2)
      .map((one) => one.textContent.trim()),
  );
  expect(cutOff).toEqual([]);
  expect((await centre('a1')).x).toBeLessThan((await centre('b1')).x);
  expect((await centre(0)).x).toBeLessThan((await centre(1)).x);
});
