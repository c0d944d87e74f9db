import { html, nothing, type TemplateResult } from 'lit';
import { reviewGame } from '../../games/turn/app/replay/replay-screen.ts';
import { MODE_NAMES } from '../../games/turn/app/routes.ts';
import { renderThumbnail } from '../../games/turn/app/thumbnail.ts';
import { resume } from '../../games/turn/app/turn-app.ts';
import { loadWords, withWords } from '../../games/words/app/load.ts';
import type { OnlineGrid } from '../../games/words/app/online/game-grid.ts';
import type { Words } from '../../games/words/app/words-app.ts';
import { isSignedIn } from '../../online/signed-in.ts';
import { formatNumber } from '../kit/format.ts';
import { Sheet } from '../kit/sheet.ts';
import { renderSegments } from '../kit/widgets.ts';
import { loadLibrary } from '../storage/library.ts';
import type { Save } from '../storage/save.ts';
import { BackupSheet } from './backup-sheet.ts';
import { renderStatistics } from './statistics.ts';

/** Thumbnails are made a page at a time, as the end of the grid comes near. */
const PAGE = 24;

const VIEWS = [
  ['latest', 'Latest'],
  ['unfinished', 'Unfinished'],
  ['best', 'Best'],
] as const;

export class GamesSheet extends Sheet {
  protected readonly heading = 'Your games';
  protected override readonly size = 'wide';
  #saves: Save[] = [];
  #statistics: unknown;
  #view: (typeof VIEWS)[number][0] = 'latest';
  #mode = '';
  #words?: Words;
  #online?: OnlineGrid;
  #unshown: Save[] = [];
  #thumbnails: TemplateResult[] = [];
  #listing?: AbortController;
  #endOfGrid?: IntersectionObserver;

  override async open(): Promise<void> {
    await super.open();
    const root = this.dialog.querySelector('.sheet');
    this.#endOfGrid = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && this.#unshown.length > 0 && this.#showMore(),
      { root, rootMargin: '100%' },
    );
    this.#watchEnd();
    this.signal.addEventListener('abort', () => {
      this.#endOfGrid?.disconnect();
      this.#listing?.abort();
    });
  }

  protected override async prepare(): Promise<void> {
    this.#saves = (await loadLibrary(this.services)).saves;
    // Without Words, its games are listed plainly, and say why when they are opened.
    if (this.#saves.some(({ game }) => game === 'words'))
      this.#words = await loadWords(this.services).catch(() => undefined);
    if (isSignedIn()) this.#online ??= await this.#loadOnline().catch(() => undefined);
    this.#statistics = renderStatistics(this.#saves);
    this.#list();
  }

  protected content(): TemplateResult {
    const chooseView = (view: (typeof VIEWS)[number][0]): void => {
      this.#view = view;
      this.#list();
    };
    const chooseMode = (event: Event): void => {
      this.#mode = (event.target as HTMLSelectElement).value;
      this.#list();
    };
    const backUp = (): unknown => new BackupSheet(this.services, () => this.prepare()).open();
    const left = this.#unshown.length;
    const listsOnline = this.#view !== 'best' && ['', 'words'].includes(this.#mode);
    const online = listsOnline ? this.#online?.render(this.#view === 'latest') : undefined;
    const grid = html`<ul class="thumbnails">${this.#thumbnails}</ul>`;
    const own = online ? html`<section><h3>On this device</h3>${grid}</section>` : grid;
    const none = online ? nothing : html`<p class="status">No games here yet.</p>`;
    return html`
      ${this.#statistics}
      <div class="filters">
        ${renderSegments('Show', VIEWS, this.#view, chooseView)}
        <select aria-label="Mode" @change=${chooseMode}>
          <option value="">All modes</option>
          ${Object.entries({ ...MODE_NAMES, words: 'Words' }).map(([mode, name]) => html`<option value=${mode}>${name}</option>`)}
        </select>
        <button @click=${backUp}>Backup</button>
      </div>
      ${online ? html`<section><h3>Online</h3>${online}</section>` : nothing}
      ${this.#thumbnails.length > 0 ? own : none}
      <div class="end-of-grid">
        ${left > 0 ? html`<button class="broad" @click=${() => this.#showMore()}>${formatNumber(left)} more</button>` : nothing}
      </div>
    `;
  }

  async #loadOnline(): Promise<OnlineGrid> {
    const lobby = await (await loadWords(this.services)).lobby();
    return lobby.createGrid(() => this.update(), this.signal);
  }

  #list(): void {
    const saves = this.#saves.filter((save) => !this.#mode || save.mode === this.#mode);
    const views = {
      latest: () => saves,
      unfinished: () => saves.filter((save) => !save.over),
      best: () => saves.filter((save) => save.ranked).sort((first, second) => second.score - first.score),
    };
    this.#listing?.abort();
    this.#listing = new AbortController();
    this.#unshown = views[this.#view]();
    this.#thumbnails = [];
    this.#showMore();
  }

  #showMore(): void {
    const signal = this.#listing?.signal ?? this.signal;
    for (const save of this.#unshown.splice(0, PAGE)) {
      const open = (): unknown => this.#openGame(save);
      const ofWords = save.game === 'words' ? this.#words?.renderThumbnail(save, open, signal) : undefined;
      this.#thumbnails.push(ofWords ?? renderThumbnail(save, this.theme, open, signal));
    }
    this.update();
    this.#watchEnd();
  }

  /** Observing afresh reports the end again if it is still near. */
  #watchEnd(): void {
    const end = this.dialog.querySelector('.end-of-grid');
    this.#endOfGrid?.disconnect();
    if (end) this.#endOfGrid?.observe(end);
  }

  #openGame(save: Save): Promise<void> {
    const { services } = this;
    if (!save.over) return resume(services, save);
    return save.game === 'words'
      ? withWords(services, (words) => words.review(save.record))
      : reviewGame(services, save.record);
  }
}
