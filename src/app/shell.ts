import { html, LitElement, nothing, render, type TemplateResult } from 'lit';
import { coachLine } from '../games/turn/app/coach.ts';
import type { Dressing } from '../games/turn/app/dressing.ts';
import { formatRoute, MODE_NAMES, parseRoute, type Route } from '../games/turn/app/routes.ts';
import { hasFixedBoard } from '../games/turn/rules/modes.ts';
import { isSignedIn } from '../online/signed-in.ts';
import { createServices, type GameScreen } from './app.ts';
import { icon } from './kit/icons.ts';
import type { Extras } from './screens/index.ts';
import { changesGame } from './storage/autosave.ts';
import { SIDE } from './storage/save.ts';
import { readItem, writeItem } from './storage/web-storage.ts';

/** The addresses of the screens that lie over the game: a replay, the Embed page, and online play's sheets. */
const SCREEN = /^#\/(turn\/r|words\/(r|join|signin|online(?!\/\w))|embed)(?![\w-])/;
const WORDS = /^#\/words\b/i;

/** Where a bare address finds which of the two games was on show last. */
const GAME_KEY = 'game';

function wantsWords(hash: string): boolean {
  const last = readItem('sessionStorage', GAME_KEY) ?? readItem('localStorage', GAME_KEY);
  return WORDS.test(hash) || (!parseRoute(hash) && last === 'words');
}

/** The game screen. It renders into the page itself, where `page.css` lays it out. */
export class Shell extends LitElement {
  readonly #services = createServices(
    () => this.requestUpdate(),
    (words) => this.#show(words),
  );
  /** Everything that a first move can do without. */
  #extras?: Extras;
  #dressing: Dressing = {};

  get #shown(): Pick<GameScreen, 'board' | 'catchUp'> {
    return this.#services.words ?? this.#services.session;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override async firstUpdated(): Promise<void> {
    const { session } = this.#services;
    session.board.id = 'board';
    addEventListener('hashchange', () => void this.#follow(location.hash));
    addEventListener('keydown', ({ key, target }) => {
      if (target === document.body && key.startsWith('Arrow')) this.#shown.board.focus();
    });
    document.addEventListener('visibilitychange', () => document.hidden || void this.#shown.catchUp?.());
    session.board.addEventListener('turn-change', ({ detail }) => {
      const save = session.autosave.current;
      if (changesGame(detail.cause)) this.#showRoute();
      if (save && (save.over || save.side || hasFixedBoard(save.mode))) void this.#loadExtras();
    });
    await this.#follow(location.hash);
    // The extras take it online.
    if (isSignedIn()) void this.#loadExtras();

    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    try {
      // Installing comes first, so that a first visit gets the rest of the app only once, into the cache.
      if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register('./sw.js');
      await navigator.serviceWorker.ready;
      const { watchForUpdates } = await import('./updates.ts');
      await watchForUpdates(this.#services, () => void this.#useExtras((extras) => extras.warmUp()));
    } catch {
      // Private windows refuse service workers. The game plays as well without, only not offline.
    }
  }

  async #follow(hash: string): Promise<void> {
    // Some chat apps escape a link's slashes.
    if (/^#%2f/i.test(hash)) return location.replace(hash.replace(/%2f/gi, '/'));
    const isWords = wantsWords(hash);
    const services = this.#services;
    await services.session.board.pause();
    if (isWords) await this.#useExtras((extras) => extras.openWords(hash));
    // If Words could not be loaded, Turn stands in.
    if (!isWords || !(services.words || services.session.started))
      await this.#openTurn(SCREEN.test(hash) ? undefined : parseRoute(hash));
    // A screen may stay open for the whole visit, so the service worker does not wait for it.
    void this.#visit(hash);
  }

  async #visit(hash: string): Promise<void> {
    if (SCREEN.test(hash)) await this.#useExtras((extras) => extras.openScreen(hash));
    if (location.hash === hash) this.#showRoute(true);
  }

  async #openTurn(route: Route | undefined): Promise<void> {
    const { session } = this.#services;
    const namesPuzzle = route?.mode === 'puzzle' && !route.link.includes('board=');
    if (namesPuzzle) await this.#useExtras((extras) => extras.openPuzzle(route));
    if (!namesPuzzle || !session.started) await session.open(namesPuzzle ? undefined : route);
    this.#show();
  }

  /** The other game's board leaves the page, and so comes to rest. */
  #show(words?: GameScreen): void {
    const before = this.#services.words;
    this.#services.words = words;
    if (before !== words) before?.close?.();
    for (const area of ['sessionStorage', 'localStorage'] as const)
      writeItem(area, GAME_KEY, words ? 'words' : 'turn');
    this.#showRoute();
    this.requestUpdate();
  }

  /**
   * A bare address stays bare, so that a bookmark of it resumes whichever game was played last. A screen keeps
   * its address until it is closed.
   */
  #showRoute(leavesScreen = false): void {
    const { words, session } = this.#services;
    const save = words ? undefined : session.autosave.current;
    const hash = save ? formatRoute(save) : words?.hash;
    const keepsAddress = !location.hash || (!leavesScreen && SCREEN.test(location.hash));
    if (save?.side) history.replaceState(null, '', formatRoute({ mode: SIDE, link: '' }));
    else if (hash && !keepsAddress) history.replaceState(null, '', hash);
  }

  async #loadExtras(): Promise<Extras | undefined> {
    if (this.#extras) return this.#extras;
    const loaded = await import('./screens/index.ts').catch(() => undefined);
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
    const { session, sessions, settings } = this.#services;
    for (const { board } of sessions) {
      board.theme = settings.get('theme');
      board.muted = settings.get('sound') === 'off';
      board.noVibration = settings.get('vibration') === 'off';
    }
    this.#dressing = this.#extras?.dress() ?? {};
    session.board.marks = this.#dressing.marks;
    render(this.#dressing.ending ?? nothing, session.board);
  }

  protected override render(): unknown {
    const { session, words } = this.#services;
    const notices = this.#services.notices.render(() => this.#shown.board.focus());
    if (words) return words.render(this.#renderBar(words.title), notices);
    if (!session.started && wantsWords(location.hash)) return nothing;
    const { state } = session.board;
    const { title, line, target, par, rival } = this.#dressing;
    return html`<main data-mode=${state?.mode ?? nothing}>
      ${this.#renderBar(title ?? MODE_NAMES[state?.mode ?? 'levels'])}
      ${session.started ? session.board : nothing}
      <p class="coach" aria-live=${state?.mode === 'puzzle' ? 'polite' : nothing}>${line ?? (state && coachLine(state, session.lastChange))}</p>
      ${notices}
      <turn-hud for="board" .best=${session.best} .target=${target} .par=${par} .rival=${rival} ?hidden=${!state}></turn-hud>
    </main>`;
  }

  #renderBar(title?: string): TemplateResult {
    const { installer, words } = this.#services;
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
      ${words?.buttons}
      <button class="round" aria-label="Menu" title="Menu" @click=${opens('menu')}>
        ${icon('M5 7h14M5 12h14M5 17h14')}
      </button>
    </header>`;
  }
}
