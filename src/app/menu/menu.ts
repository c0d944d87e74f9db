import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { icon } from '../icon.ts';
import type { Services } from '../services.ts';
import {
  type GameLists,
  loadGameLists,
  renderBestScores,
  renderSetAside,
  renderUnfinished,
} from './games.ts';
import { renderHelp } from './help.ts';
import { renderInstallSteps } from './install-steps.ts';
import { renderSettings } from './settings-form.ts';
import './menu.css';

export type MenuPage = 'main' | 'help' | 'install';

const TITLES: Record<MenuPage, string> = { main: 'Menu', help: 'How to play', install: 'Install Tileturn' };

/** A modal sheet that exists only while it is open. */
class Menu extends LitElement {
  readonly #services: Services;
  #page: MenuPage;
  #lists?: GameLists;

  constructor(services: Services, page: MenuPage) {
    super();
    this.#services = services;
    this.#page = page;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override async firstUpdated(): Promise<void> {
    const { store, session } = this.#services;
    // Opening it filled keeps its buttons from moving under a finger.
    this.#lists = await loadGameLists(store, session.autosave.current);
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector('dialog')?.showModal();
  }

  #close(): void {
    this.querySelector('dialog')?.close();
  }

  async #turnTo(page: MenuPage): Promise<void> {
    this.#page = page;
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector('h2')?.focus();
  }

  protected override render(): TemplateResult {
    const onBackdrop = (event: Event): void => {
      if (event.target === event.currentTarget) this.#close();
    };
    const back = html`<button class="round" aria-label="Back to the menu" @click=${() => this.#turnTo('main')}>
      ${icon('M15 5l-7 7 7 7')}
    </button>`;
    return html`<dialog aria-labelledby="menu-title" @close=${() => this.remove()} @click=${onBackdrop}>
      <div class="sheet-top">
        ${this.#page === 'main' ? nothing : back}
        <h2 id="menu-title" tabindex="-1" autofocus>${TITLES[this.#page]}</h2>
        <button class="round" aria-label="Close" @click=${() => this.#close()}>${icon('M6 6l12 12M18 6L6 18')}</button>
      </div>
      <div class="sheet" tabindex=${this.#page === 'main' ? nothing : 0}>${this.#renderPage()}</div>
    </dialog>`;
  }

  #renderPage(): TemplateResult {
    const { settings, installer, session } = this.#services;
    if (this.#page === 'help') return renderHelp();
    if (this.#page === 'install') return renderInstallSteps(installer.way === 'ios');

    const install = (): unknown =>
      installer.way === 'prompt' ? installer.prompt() : this.#turnTo('install');
    const resume: Parameters<typeof renderUnfinished>[1] = (save) => {
      this.#close();
      void session.resume(save);
    };
    const lists = this.#lists;
    return html`
      <div class="pair">
        <button @click=${() => this.#turnTo('help')}>How to play</button>
        ${installer.way === 'installed' ? nothing : html`<button @click=${install}>Install the app</button>`}
      </div>
      ${renderSettings(settings, () => this.requestUpdate())}
      ${lists ? [renderBestScores(lists), renderUnfinished(lists, resume), renderSetAside(lists, resume)] : nothing}
    `;
  }
}

customElements.define('tileturn-menu', Menu);

export function openMenu(services: Services, page: MenuPage): void {
  if (!document.querySelector('tileturn-menu')) document.body.append(new Menu(services, page));
}
