// Serves the translators' files as modules. `virtual:translations/<part>` lists the downloads of the app or of a game's
// elements, by language, and each of those is the optional file `<part>-<locale>`.
import type { Plugin } from 'vite';
import { PSEUDO_LOCALE } from '../../src/app/pseudo-locale.ts';
import { validateTarget } from './check-target.ts';
import { compileForApp, compileForElements, compileNotices, ELEMENT_TEXTS } from './compile.ts';
import { pseudoTranslate } from './pseudo-locale.ts';
import { listLocales, readUnits, type Unit, xliffPath } from './xliff.ts';

const PART = ['app', ...Object.keys(ELEMENT_TEXTS)].join('|');
const MODULE = new RegExp(`^\0?virtual:(?:translations/(${PART})|optional/(${PART})-([\\w-]+))$`);

function listDownloads(part: string, locales: string[]): string {
  const entries = locales.map((locale) => `'${locale}': () => import('virtual:optional/${part}-${locale}')`);
  return `export default { ${entries.join(', ')} };`;
}

/** A target that does not fit its source is left in English. */
function usableUnits(locale: string, warn: (message: string) => void): Unit[] {
  return readUnits(locale).filter((unit) => {
    const fault = validateTarget(unit, locale);
    if (fault) warn(fault);
    return !fault;
  });
}

/** In the app, the boards have no downloads of their own, since the app's hold their texts too. */
export function translations(build: 'app' | 'elements'): Plugin {
  return {
    name: 'translations',
    resolveId: { filter: { id: MODULE }, handler: (source) => `\0${source.replace('\0', '')}` },
    load: {
      filter: { id: MODULE },
      handler(id) {
        const [, listed, part = '', locale = ''] = id.match(MODULE) ?? [];
        const locales = listLocales();
        if (listed === 'app') return listDownloads(listed, [...locales, PSEUDO_LOCALE]);
        if (listed) return listDownloads(listed, build === 'app' ? [] : locales);

        // Every file has the same sources.
        const file = locale === PSEUDO_LOCALE ? (locales[0] ?? '') : locale;
        this.addWatchFile(xliffPath(file));
        const units =
          file === locale
            ? usableUnits(locale, (fault) => this.warn(fault))
            : readUnits(file).map(pseudoTranslate);
        const data = part === 'app' ? compileForApp(locale, units) : compileForElements(part, locale, units);
        return `export default ${JSON.stringify(data)};`;
      },
    },
  };
}

const NOTICES = /^\0?virtual:translations\/notices$/;

/** The server writes push notices, and has their texts in every language. */
export const noticeTranslations: Plugin = {
  name: 'notice-translations',
  resolveId: { filter: { id: NOTICES }, handler: (source) => `\0${source.replace('\0', '')}` },
  load: {
    filter: { id: NOTICES },
    handler() {
      const warn = (fault: string): void => this.warn(fault);
      const texts = listLocales().map((locale) => [locale, compileNotices(usableUnits(locale, warn))]);
      return `export default ${JSON.stringify(Object.fromEntries(texts))};`;
    },
  },
};
