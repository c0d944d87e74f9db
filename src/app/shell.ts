import { html, LitElement, nothing, render, type TemplateResult } from 'lit';
import { coachLine } from './coach.ts';
import { icon } from './icon.ts';
import type { MenuPage } from './menu/menu.ts';
import { formatRoute, MODE_NAMES, parseRoute } from './routes.ts';
import { createServices } from './services.ts';

const loadMenu = (): Promise<typeof import('./menu/menu.ts')> => import('./menu/menu.ts');

/** The game screen. It renders into the page itself, where `page.css` lays it out. */
export class Shell extends LitElement {
  readonly #services = createServices(() => this.requestUpdate());

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override async firstUpdated(): Promise<void> {
    const { session, notices } = this.#services;
    session.board.id = 'board';
    addEventListener('hashchange', () => void this.#follow(location.hash));
    addEventListener('keydown', ({ key, target }) => {
      if (target === document.body && key.startsWith('Arrow')) session.board.focus();
    });
    // Another tab may have played on in the meantime.
    document.addEventListener('visibilitychange', () => document.hidden || void session.open());
    session.board.addEventListener('turn-change', ({ detail }) => {
      if (detail.cause === 'load' || detail.cause === 'restart' || detail.cause === 'restore')
        this.#showRoute();
    });
    await this.#follow(location.hash);

    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    try {
      // Installing comes first, so that a first visit gets the rest of the app only once, into the cache.
      if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register('./sw.js');
      await navigator.serviceWorker.ready;
      const { watchForUpdates } = await import('./updates.ts');
      const isSafe = (): Promise<boolean> => session.board.ready.then(() => session.autosave.isSafe());
      await watchForUpdates({ notices, isSafe, onWaiting: () => void loadMenu().catch(() => {}) });
    } catch {
      // Private windows refuse service workers. The game plays as well without, only not offline.
    }
  }

  async #follow(hash: string): Promise<void> {
    await this.#services.session.open(parseRoute(hash));
    this.#showRoute();
  }

  /** A bare address stays bare, so that a bookmark of it resumes whichever game was played last. */
  #showRoute(): void {
    const save = this.#services.session.autosave.current;
    if (save && location.hash) history.replaceState(null, '', formatRoute(save));
  }

  #chooseMode(mode: string): void {
    history.replaceState(null, '', formatRoute({ mode, link: '' }));
    void this.#follow(location.hash);
  }

  async #openMenu(page: MenuPage): Promise<void> {
    try {
      (await loadMenu()).openMenu(this.#services, page);
    } catch {
      this.#services.notices.show('menu', {
        text: 'The menu could not be loaded. Check the connection and reload.',
      });
    }
  }

  protected override willUpdate(): void {
    render(this.#renderVerdict(), this.#services.session.board);
  }

  protected override render(): TemplateResult {
    const { session, notices } = this.#services;
    const { state } = session.board;
    return html`<main>
      ${this.#renderBar()}
      ${session.started ? session.board : nothing}
      <p class="coach">${state && coachLine(state, session.lastChange)}</p>
      ${notices.render(() => session.board.focus())}
      <turn-hud for="board" .best=${session.best} ?hidden=${!state}></turn-hud>
    </main>`;
  }

  #renderBar(): TemplateResult {
    const { session, installer } = this.#services;
    const current = session.board.state?.mode;
    const modes = ['levels', 'classic', ...(current === 'custom' ? [current] : [])].map(
      (mode) =>
        html`<button aria-pressed=${mode === current} @click=${() => this.#chooseMode(mode)}>
          ${MODE_NAMES[mode]}
        </button>`,
    );
    const install = (): unknown =>
      installer.way === 'prompt' ? installer.prompt() : this.#openMenu('install');
    const canInstall = (installer.way === 'prompt' || installer.way === 'ios') && current !== 'custom';
    return html`<header>
      <h1><img src="icon.svg" alt="" />Tileturn</h1>
      <div class="segments" role="group" aria-label="Mode">${modes}</div>
      <button class="round install" aria-label="Install" title="Install" ?hidden=${!canInstall} @click=${install}>
        ${icon('M12 4v11M7 10.5l5 5 5-5M5 20h14')}
      </button>
      <button class="round" aria-label="Menu" title="Menu" @click=${() => this.#openMenu('main')}>
        ${icon('M5 7h14M5 12h14M5 17h14')}
      </button>
    </header>`;
  }

  /** What the end-of-game card says about the score. */
  #renderVerdict(): unknown {
    const { board, autosave, best } = this.#services.session;
    if (!board.state?.over) return nothing;
    if (board.assisted) return html`<p slot="ending">Assisted games set no best score.</p>`;
    if ((autosave.current?.ranked ?? 0) > best) return html`<p slot="ending" class="new-best">New best!</p>`;
    return best > 0 ? html`<p slot="ending">Best ${best.toLocaleString('en')}</p>` : nothing;
  }
}
