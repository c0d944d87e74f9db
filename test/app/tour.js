// Visits screens in another language on the smallest phone, and checks each. The tours name controls by their English.
// With TILETURN_SCREENSHOTS set to a folder, they also save a picture of each screen there.
import { expect } from 'vitest';
import { PSEUDO_LOCALE } from '../../src/app/pseudo-locale.ts';
import { pseudoTranslate } from '../../tools/localize/pseudo-locale.ts';
import { listLocales, readUnits } from '../../tools/localize/xliff.ts';

/** German has the longest words of the real languages. TILETURN_LOCALES may list others, with commas between. */
export const TOURED_LOCALES = process.env.TILETURN_LOCALES?.split(',') ?? [PSEUDO_LOCALE, 'de'];
export const SMALLEST_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** Names and notation, which stay as they are in every language. */
const NEVER_TRANSLATED = /Tileturn|Turn|Words|\b[A-Z?.[\]]{2,}\b/g;

const unitsOf = (locale) =>
  locale === PSEUDO_LOCALE ? readUnits(listLocales()[0]).map(pseudoTranslate) : readUnits(locale);

/** A unit's plural forms, with `{}` for each gap. */
const formsOf = (contents = []) =>
  contents
    .map((part) => (typeof part === 'string' ? part.replace(/\{\w+\}/g, '{}') : '{}'))
    .join('')
    .split(' | ');

const patternOf = (form) =>
  form
    .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
    .replaceAll('{}', '.*')
    .replace(/\s/g, '\\s');

/** Runs in the page. It looks at the top dialog if there is one, and inside shadow roots. */
function inspect() {
  const texts = [];
  const cut = [];
  const broken = [];
  const boards = [];
  const parentOf = (element) => element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;

  /** Whether the text sticks out of its button, the window, or a box that hides or scrolls it sideways. */
  function isCut(text) {
    const range = new Range();
    range.selectNodeContents(text);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    if (width === 0) return false;
    let scrolls = false;
    // A badge is placed outside its button on purpose.
    let isBadge = false;
    for (let box = text.parentElement ?? text.getRootNode().host; box; box = parentOf(box)) {
      const { overflowX, overflowY, position, clipPath } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      if (position === 'absolute' && (edge.width <= 1 || clipPath === 'inset(50%)')) return false;
      const holdsIt = overflowX !== 'visible' || (box.matches('button') && box.contains(text) && !isBadge);
      isBadge ||= position === 'absolute';
      if (holdsIt && (left < edge.left - 1 || right > edge.right + 1)) return true;
      scrolls ||= /auto|scroll/.test(overflowY);
      const slack = (bottom - top) / range.getClientRects().length / 3;
      if (holdsIt && !scrolls && (top < edge.top - slack || bottom > edge.bottom + slack)) return true;
      if (box.matches('dialog')) break;
    }
    return left < -1 || right > innerWidth + 1;
  }

  /** The words that run over two lines. */
  function brokenWordsOf(text) {
    return [...text.data.matchAll(/\p{L}{4,}/gu)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()];
      return lines.length > 1 && lines.at(-1).top > lines[0].top + 3 ? word : [];
    });
  }

  function visit(node, isVerbatim) {
    if (node instanceof Text) {
      if (!node.data.trim() || isVerbatim) return;
      texts.push(node.data);
      if (isCut(node)) cut.push(node.data.trim());
      if (node.parentElement?.clientWidth !== 1) broken.push(...brokenWordsOf(node));
      return;
    }
    if (!(node instanceof Element) || node.matches('style, script, noscript, textarea')) return;
    if (getComputedStyle(node).display === 'none') return;
    const keepsText = node.hasAttribute('translate') ? !node.translate : isVerbatim;
    if (!keepsText) {
      const labels = [
        'aria-label',
        'aria-description',
        'aria-valuetext',
        'title',
        'placeholder',
        'alt',
        'label',
      ];
      texts.push(...labels.flatMap((name) => node.getAttribute(name) ?? []));
    }
    const [a1, b1] = ['a1', 'b1'].map((name) => node.shadowRoot?.querySelector(`[data-cell=${name}]`));
    if (a1 && b1 && a1.getBoundingClientRect().left > b1.getBoundingClientRect().left)
      boards.push(node.localName);
    for (const child of [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]) visit(child, keepsText);
  }

  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  visit(top, false);
  return { texts, cut, broken, mirroredBoards: boards, direction: getComputedStyle(top).direction };
}

/** A sheet that scrolls gets a second picture, of its end. */
async function savePictures(page, path) {
  await page.screenshot({ path: `${path}.png`, animations: 'disabled' });
  const scrollTo = (top) =>
    page.evaluate((wanted) => {
      const sheet = [...document.querySelectorAll('dialog[open] .sheet')].at(-1);
      const from = sheet?.scrollTop;
      sheet?.scrollTo(0, wanted);
      return sheet?.scrollTop > from + 20 ? from : undefined;
    }, top);
  const from = await scrollTo(1e6);
  if (from === undefined) return;
  await page.screenshot({ path: `${path}-end.png` });
  await scrollTo(from);
}

export function tourIn(page, locale) {
  const units = unitsOf(locale);

  /** Matches the translation of an English text, in which `{}` stands for any gap. */
  function translationOf(english) {
    const forms = units
      .filter(({ source }) => formsOf(source).includes(english))
      .flatMap(({ target }) => formsOf(target));
    if (forms.length === 0) throw new Error(`No text of the app is "${english}".`);
    return forms.map(patternOf).join('|');
  }

  const tour = {
    /** The last button within reach with that name or, with `begins`, whose name begins so. */
    button: (english, { begins = false } = {}) =>
      page
        .locator('body, body > dialog[open]')
        .last()
        .getByRole('button', { name: new RegExp(`^(${translationOf(english)})${begins ? '' : '$'}`) })
        .last(),
    text: (english) => page.getByText(new RegExp(translationOf(english))).last(),
    async press(...names) {
      for (const name of names) await tour.button(name).click();
    },
    /** Checks the screen once it has that text. */
    async see(english, name, allowed) {
      await tour.text(english).waitFor();
      await tour.check(name, allowed);
    },
    /** Checks what is on screen. `allowed` matches what the test itself typed, and anything else that is no English text. */
    async check(name, allowed = /^$/) {
      const folder = process.env.TILETURN_SCREENSHOTS;
      if (folder) await savePictures(page, `${folder}/${locale}-${name}`);
      const { texts, broken, ...found } = await page.evaluate(inspect);
      const isPseudo = locale === PSEUDO_LOCALE;
      const isPlain = (text) =>
        /[a-z]{3}/i.test(text.replace(new RegExp(allowed, 'g'), '').replace(NEVER_TRANSLATED, ''));
      expect(texts.length, name).toBeGreaterThan(0);
      // The pseudo-locale's words are too long to stay whole.
      const faults = isPseudo ? { untranslated: texts.filter(isPlain) } : { broken };
      expect.soft({ untranslated: [], broken: [], ...found, ...faults }, name).toEqual({
        cut: [],
        broken: [],
        untranslated: [],
        mirroredBoards: [],
        direction: isPseudo ? 'rtl' : 'ltr',
      });
    },
  };
  return tour;
}
