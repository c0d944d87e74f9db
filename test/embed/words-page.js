// A board of Words on somebody else's page, handled with real input.
import { AGAINST_COMPUTER, laidIn, orderIn } from '../support/words-fixtures.js';
import { read } from './fixtures.js';

export const wordsTag = (record = AGAINST_COMPUTER, more = '') =>
  `<words-board record='${record}' ${more}></words-board>`;
export const wordsSrc = (site) => site.src.replace('turn.js', 'words.js');

export async function visitWords(site, body = wordsTag(), options = {}) {
  const script = `<script src="${wordsSrc(site)}" defer></script>`;
  const { page } = await site.visit(body, { script, ...options, waits: false });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const board = page.locator('words-board');
  await page.evaluate(() => customElements.whenDefined('words-board'));
  await read(board, 'record');

  /** The middle of a space (`h8`) or of a slot (`0`). */
  async function centre(place) {
    const selector = typeof place === 'number' ? `[data-slot="${place}"]` : `[data-cell=${place}]`;
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  const pointOf = (place) => (typeof place === 'object' ? place : centre(place));

  async function carry(from, to) {
    const [start, end] = [await pointOf(from), await pointOf(to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 2 });
  }

  const session = await page.context().newCDPSession(page);
  return {
    page,
    board,
    centre,
    carry,
    async drag(from, to) {
      await carry(from, to);
      await page.mouse.up();
    },
    touch: (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints }),
    /** Reads at once, even while the computer is thinking. */
    async hand() {
      const arrangement = await board.evaluate((element) => element.arrangement);
      return [orderIn(arrangement), laidIn(arrangement)];
    },
  };
}
