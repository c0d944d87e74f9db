import { expect } from 'vitest';
import { violations } from '../app/axe.js';
import { PHONE } from '../app/fixtures.js';
import { press } from '../app/player.js';
import { signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';
import { bubbles, chatButton, composer, openGame, say } from './player.js';

const MARKUP = '<img src=x onerror=alert(1)> <b>hi</b>';
const OLD_MESSAGES = 105;
const ABOVE_KEYBOARD = 400;

const labelOf = (page) => chatButton(page).getAttribute('aria-label');
const history = (page) => page.getByRole('group', { name: 'Messages' });
const announcement = (page) => page.locator('.online > [role=status]').textContent();
const topOf = async (page, text) => (await page.getByText(text, { exact: true }).boundingBox()).y;

/** A driven browser has no keyboard to show, so what one does to the visual viewport is done by hand. */
function raiseKeyboard(page) {
  return page.evaluate((value) => {
    Object.defineProperty(visualViewport, 'height', { value });
    visualViewport.dispatchEvent(new Event('resize'));
  }, ABOVE_KEYBOARD);
}

test('chat counts, keeps its place, stays text, and can be muted', async ({ launch, newDevice }) => {
  const server = await launch({ LIMIT_FACTOR: '100' });
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo]);
  const standing = async () => (await ada.view(id)).chat;
  for (let number = 1; number <= OLD_MESSAGES; number++) await bo.say(id, `Old ${number}`);
  await ada.call('PATCH', `games/${id}/chat`, { read: OLD_MESSAGES });
  const page = await openGame(await newDevice(PHONE), ada, id);

  await bo.say(id, MARKUP);
  await expect.poll(() => labelOf(page)).toBe('Chat, 1 unread');
  await expect.poll(() => announcement(page)).toBe(`Bo says: ${MARKUP}`);
  await page.getByRole('button', { name: MARKUP }).click();
  await expect.poll(standing).toMatchObject({ unread: 0 });
  expect((await bubbles(page)).at(-1)).toBe(MARKUP);

  // Neither an earlier page nor a new message moves what is being read, and the new one stays unread.
  const [first] = await bubbles(page);
  await history(page).evaluate((element) => element.scrollTo(0, 0));
  const top = await topOf(page, first);
  await press(page, 'Earlier messages');
  await expect.poll(async () => (await bubbles(page))[0]).toBe('Old 1');
  await bo.say(id, 'W'.repeat(500));
  await page.getByRole('button', { name: 'New messages' }).waitFor();
  expect(Math.abs((await topOf(page, first)) - top)).toBeLessThan(1);
  expect(await standing()).toMatchObject({ unread: 1 });
  await press(page, 'New messages');
  await expect.poll(standing).toMatchObject({ unread: 0 });
  expect(await history(page).evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);

  await say(page, '😀'.repeat(501));
  await page.getByText('1 character too many').waitFor();
  // The server finds nothing in a joiner alone.
  await say(page, '\u200d');
  await page.getByText('Not sent.').waitFor();
  expect(await violations(page)).toEqual([]);
  await press(page, 'Delete');
  await composer(page).fill('One');
  await composer(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('two');
  await page.getByRole('switch', { name: 'Mute' }).click();
  await expect.poll(standing).toMatchObject({ muted: true });
  await press(page, 'Close');

  await bo.say(id, 'Unheard');
  await bo.play(id, 'resign');
  await page.getByRole('button', { name: 'Rematch' }).waitFor();
  expect(await labelOf(page)).toBe('Chat, muted');
  expect(await page.getByText('Unheard').count()).toBe(0);
  await chatButton(page).click();
  await composer(page).focus();
  await raiseKeyboard(page);
  const { y, height } = await composer(page).boundingBox();
  expect(y + height).toBeLessThan(ABOVE_KEYBOARD);
  await press(page, 'Send');
  await expect.poll(async () => (await bubbles(page)).slice(-2)).toEqual(['Unheard', 'One\ntwo']);
});
