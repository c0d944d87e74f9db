// Puts a downloaded language into use. It is apart from `language.ts`, since English needs none of it.
import { configureLocalization, type LocaleModule } from '@lit/localize';
import { html } from 'lit';
import { readTranslation } from '../ui/read-translation.ts';
import { setAppTranslation, type TranslationFile } from '../ui/translation.ts';
import { CHOICES } from './settings.ts';
import { str } from './text.ts';

/** A `msg` with expressions or markup. `order` says which of the English one's expressions goes in each gap. */
export interface Template {
  isHtml: boolean;
  strings: string[];
  order: number[];
}

export interface AppTranslation extends TranslationFile {
  readonly direction: string;
  readonly templates: Readonly<Record<string, Template>>;
}

const ENGLISH: AppTranslation = { locale: 'en', texts: {}, direction: 'ltr', templates: {} };
let latest = ENGLISH;

function toLocaleModule({ texts, templates }: AppTranslation): LocaleModule {
  const tagged = Object.entries(templates).map(([id, { isHtml, strings, order }]) => [
    id,
    // The build made these strings, with the source's own markup and the translator's text escaped.
    (isHtml ? html : str)(Object.assign(strings, { raw: strings }), ...order),
  ]);
  return { templates: { ...texts, ...Object.fromEntries(tagged) } };
}

const { setLocale } = configureLocalization({
  sourceLocale: ENGLISH.locale,
  targetLocales: CHOICES.language,
  loadLocale: async () => toLocaleModule(latest),
});

export async function installTranslation(translation = ENGLISH): Promise<void> {
  latest = translation;
  await setLocale(translation.locale);
  Object.assign(document.documentElement, { lang: latest.locale, dir: latest.direction });
  setAppTranslation(readTranslation(latest));
}
