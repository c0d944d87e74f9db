import { html, LitElement, nothing, render, type TemplateResult } from 'lit';
import { hasFixedBoard } from '../turn/rules/modes.ts';
import { changesGame } from './autosave.ts';
import { coachLine } from './coach.ts';
import type { Dressing } from './dressing.ts';
import type { Extras } from './extras/index.ts';
import { icon } from './icon.ts';
import { formatRoute, MODE_NAMES, parseRoute } from './routes.ts';
import { SIDE } from './save.ts';
import { createServices } from './services.ts';

/** The addresses of the screens that lie over the game: a replay, and the Embed page. */
const SCREEN = /^#\/(turn\/r|embed)(?![\w-])/;

/** The game screen. It renders into the page itself, where `page.css` lays it out. */
export class Shell extends LitElement {
  readonly #services = createServices(() => this.requestUpdate());
  /** Everything that a first move can do without. */
  #extras?: Extras;
  #dressing: Dressing = {};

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
    document.addEventListener('visibilitychange', () => document.hidden || void session.catchUp());
    session.board.addEventListener('turn-change', ({ detail }) => {
      const save = session.autosave.current;
      if (changesGame(detail.cause)) this.#showRoute();
      if (save && (save.over || save.side || hasFixedBoard(save.mode))) void this.#loadExtras();
    });
    await this.#follow(location.hash);

    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    try {
      // Installing comes first, so that a first visit gets the rest of the app only once, into the cache.
      if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register('./sw.js');
      await navigator.serviceWorker.ready;
      const { watchForUpdates } = await import('./updates.ts');
      const isSafe = (): Promise<boolean> => session.board.ready.then(() => session.autosave.isSafe());
      await watchForUpdates({
        notices,
        isSafe,
        onWaiting: () => void this.#useExtras((extras) => extras.warmUp()),
      });
    } catch {
      // Private windows refuse service workers. The game plays as well without, only not offline.
    }
  }

  async #follow(hash: string): Promise<void> {
    const { session } = this.#services;
    const route = parseRoute(hash);
    const isScreen = SCREEN.test(hash);
    const namesPuzzle = route?.mode === 'puzzle' && !route.link.includes('board=');
    await session.board.pause();
    if (namesPuzzle) await this.#useExtras((extras) => extras.openPuzzle(route));
    if (!namesPuzzle || !session.started) await session.open(isScreen || namesPuzzle ? undefined : route);
    if (isScreen) await this.#useExtras((extras) => extras.openScreen(hash));
    if (location.hash === hash) this.#showRoute(true);
  }

  /**
   * A bare address stays bare, so that a bookmark of it resumes whichever game was played last. A screen keeps
   * its address until it is closed.
   */
  #showRoute(leavesScreen = false): void {
    const save = this.#services.session.autosave.current;
    const keepsAddress = !location.hash || (!leavesScreen && SCREEN.test(location.hash));
    if (save?.side) history.replaceState(null, '', formatRoute({ mode: SIDE, link: '' }));
    else if (save && !keepsAddress) history.replaceState(null, '', formatRoute(save));
  }

  async #loadExtras(): Promise<Extras | undefined> {
    if (this.#extras) return this.#extras;
    const loaded = await import('./extras/index.ts').catch(() => undefined);
    this.#extras ??= loaded && new loaded.Extras(this.#services);
    this.requestUpdate();
    return this.#extras;
  }

  async #useExtras(use: (extras: Extras) => unknown): Promise<void> {
    const extras = await this.#loadExtras();
    if (extras) await use(extras);
    else
      this.#services.notices.show('extras', {
        text: 'That could not be loaded. Check the connection and reload.',
      });
  }

  protected override willUpdate(): void {
    const { board } = this.#services.session;
    this.#dressing = this.#extras?.dress() ?? {};
    board.marks = this.#dressing.marks;
    render(this.#dressing.ending ?? nothing, board);
  }

  protected override render(): TemplateResult {
    const { session, notices } = this.#services;
    const { state } = session.board;
    const { line, target, par, rival } = this.#dressing;
    return html`<main data-mode=${state?.mode ?? nothing}>
      ${this.#renderBar()}
      ${session.started ? session.board : nothing}
      <p class="coach" aria-live=${state?.mode === 'puzzle' ? 'polite' : nothing}>${line ?? (state && coachLine(state, session.lastChange))}</p>
      ${notices.render(() => session.board.focus())}
      <turn-hud for="board" .best=${session.best} .target=${target} .par=${par} .rival=${rival} ?hidden=${!state}></turn-hud>
    </main>`;
  }

  #renderBar(): TemplateResult {
    const { session, installer } = this.#services;
    const title = this.#dressing.title ?? MODE_NAMES[session.board.state?.mode ?? 'levels'];
    const opens = (sheet: 'modes' | 'menu' | 'install') => (): unknown =>
      this.#useExtras((extras) => extras.open(sheet));
    const install = installer.way === 'prompt' ? (): void => installer.prompt() : opens('install');
    const canInstall = installer.way === 'prompt' || installer.way === 'ios';
    return html`<header>
      <h1><img src="icon.svg" alt="" />Tileturn</h1>
      <button class="mode" aria-label="Mode: ${title}" aria-haspopup="dialog" @click=${opens('modes')}>
        <span>${title}</span>${icon('M7 10l5 5 5-5')}
      </button>
      <button class="round install" aria-label="Install" title="Install" ?hidden=${!canInstall} @click=${install}>
        ${icon('M12 4v11M7 10.5l5 5 5-5M5 20h14')}
      </button>
      <button class="round" aria-label="Menu" title="Menu" @click=${opens('menu')}>
        ${icon('M5 7h14M5 12h14M5 17h14')}
      </button>
    </header>`;
  }
}
