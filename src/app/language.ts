// Chooses the app's language, and downloads it.
import DOWNLOADS from 'virtual:translations/app';
import { appTranslation, matchLocale } from '../ui/translation.ts';
import type { App } from './app.ts';
import { CHOICES } from './settings.ts';
import { msg } from './text.ts';

/** On a connection this slow the app starts in English, and changes when the translation comes. */
const LONGEST_WAIT_MS = 4000;

/** Follows the setting and the browser from now on. It resolves when the first screen may be drawn. */
export function followLanguage(app: App): Promise<unknown> {
  let setting: string | undefined;
  let wanted: string | undefined;

  async function load(): Promise<void> {
    const locale = wanted;
    try {
      if (locale && locale !== appTranslation().locale) {
        const [{ installTranslation }, file] = await Promise.all([
          import('./install-translation.ts'),
          DOWNLOADS[locale]?.(),
        ]);
        if (locale === wanted) await installTranslation(file?.default);
      }
      // This also renders every screen and sheet again.
      app.notices.hide('language');
    } catch {
      if (locale !== wanted || setting === 'auto') return;
      app.notices.show('language', () => ({
        text: msg('Your language could not be loaded. Check the connection.'),
        action: { label: msg('Try again'), run: load },
      }));
    }
  }

  function choose(): Promise<void> {
    setting = app.settings.get('language');
    const tags = setting === 'auto' ? navigator.languages : [setting];
    wanted = tags.map((tag) => matchLocale(tag, CHOICES.language)).find(Boolean) ?? 'en';
    return load();
  }

  app.addEventListener('change', () => app.settings.get('language') === setting || choose());
  addEventListener('languagechange', choose);
  addEventListener('online', load);
  return Promise.race([choose(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}
