import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Sheet } from '../kit/sheet.ts';
import { download, renderSwitch, renderThemes } from '../kit/widgets.ts';
import { PSEUDO_LOCALE } from '../pseudo-locale.ts';
import { CHOICES } from '../settings.ts';
import type { Save } from '../storage/save.ts';
import type { SetAside } from '../storage/store.ts';
import { explain, locale, msg } from '../text.ts';
import { EmbedSheet } from './embed/embed-sheet.ts';
import { GamesSheet } from './games-sheet.ts';
import { promptOrExplainInstall } from './keep-games-sheets.ts';

/** A language's name in that language, so that its speakers can find it. */
function ownNameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

@customElement('menu-sheet')
export class MenuSheet extends Sheet {
  get heading(): string {
    return msg('Menu');
  }

  protected override readonly data = new Task(this, {
    args: () => [this.app.screen, locale()] as const,
    task: ([screen]) => Promise.all([screen?.loadMenu?.(), this.app.store.list()]),
  });

  protected override render(): TemplateResult {
    const { app } = this;
    const [gameButtons, stored] = this.data.value ?? [];
    const aside = stored?.aside ?? [];
    const installButton = html`<button @click=${() => promptOrExplainInstall(app)}>${msg('Install the app')}</button>`;
    const setAside = html`<section><h3>${msg('Set aside', { desc: 'The heading over saved games that could not be opened.' })}</h3><ul class="card">${aside.map((each) => this.#renderSetAside(each))}</ul></section>`;
    return html`
      <div class="pair">
        <button @click=${() => GamesSheet.open(app)}>${msg('Your games')}</button>
        ${gameButtons}
      </div>
      <section>
        <h3>${msg('Settings')}</h3>
        <div class="card">
          ${renderThemes(app.settings.get('theme'), (theme) => app.settings.set('theme', theme))}
          ${this.#renderSwitch('sound', msg('Sound'))}
          ${'vibrate' in navigator ? this.#renderSwitch('vibration', msg('Vibration')) : nothing}
          ${this.#renderLanguage()}
        </div>
      </section>
      <div class="pair">
        ${app.installer.method === 'installed' ? nothing : installButton}
        <button @click=${() => EmbedSheet.open(app)}>${msg('Embed')}</button>
      </div>
      ${aside.length > 0 ? setAside : nothing}
    `;
  }

  #renderSwitch(name: 'sound' | 'vibration', label: string): TemplateResult {
    const { settings } = this.app;
    const isOn = settings.get(name) === 'on';
    return renderSwitch(label, isOn, () => settings.set(name, isOn ? 'off' : 'on'));
  }

  #renderLanguage(): TemplateResult {
    const { settings, notices } = this.app;
    const options = CHOICES.language
      .filter((language) => language !== PSEUDO_LOCALE)
      .map((language) => {
        const isSelected = language === settings.get('language');
        return language === 'auto'
          ? html`<option value="auto" .selected=${isSelected}>${msg('Automatic')}</option>`
          : html`<option value=${language} lang=${language} translate="no" .selected=${isSelected}>${ownNameOf(language)}</option>`;
      });
    const choose = ({ target }: Event): void => settings.set('language', (target as HTMLSelectElement).value);
    // The menu covers the notices.
    const failure = notices.textOf('language');
    return html`<label class="line">${msg('Language')} <select @change=${choose}>${options}</select></label>
      ${failure ? html`<p class="refusal" role="alert">${failure}</p>` : nothing}`;
  }

  #renderSetAside({ id, value, reason }: SetAside): TemplateResult {
    const canRetry = this.app.store.formats.isSave(value);
    return html`<li class="line aside">
      <small>${explain(reason)}</small>
      ${canRetry ? html`<button @click=${() => this.#resume(value)}>${msg('Try again')}</button>` : nothing}
      <button @click=${() => download(`tileturn-${id}.json`, JSON.stringify(value ?? null))}>${msg('Download')}</button>
    </li>`;
  }

  #resume(save: Save): Promise<void> {
    const game = this.app.games.find(({ id }) => id === save.game);
    return this.app.runOrNotify(async () => (await game?.loadListing())?.resume(save));
  }
}
