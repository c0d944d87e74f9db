import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { App } from '../app.ts';
import type { Game, GameListing, OnlineGames, ScoreRow, Statistics, ThumbnailRenderer } from '../game.ts';
import { formatDay, formatNumber } from '../kit/format.ts';
import { CROSS_ICON, icon } from '../kit/icons.ts';
import { Sheet } from '../kit/sheet.ts';
import { AsyncAction } from '../kit/tasks.ts';
import { renderFigures, renderSegments } from '../kit/widgets.ts';
import { deleteGame } from '../storage/delete-game.ts';
import type { Save } from '../storage/save.ts';
import { msg, plural } from '../text.ts';
import { BACKUP_IMPORTED, BackupSheet } from './backup-sheet.ts';
import { loadListingsWithSaves } from './listings.ts';

/** Thumbnails are made a page at a time, as the end of the grid comes near. */
const PAGE = 24;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function rowOf({ name, played, ranked }: Required<Statistics>['rows'][number]): ScoreRow {
  const best = ranked.reduce((most, { score }) => Math.max(most, score), 0);
  const finals = ranked.filter((save) => save.over).map(({ score }) => score);
  return { name, played, finished: finals.length, points: sum(finals), best };
}

function renderRow({ name, played, finished, points, best }: ScoreRow): TemplateResult {
  return html`<tr>
    <th scope="row">${name}</th>
    <td>${formatNumber(played)}</td>
    <td>${finished > 0 ? formatNumber(Math.round(points / finished)) : '–'}</td>
    <td>${best > 0 ? html`<b>${formatNumber(best)}</b>` : '–'}</td>
  </tr>`;
}

/** Every game's statistics together. */
function renderStatistics(games: Statistics[], onlineGames: OnlineGames[]): TemplateResult {
  const saves = games.flatMap(({ counted }) => counted);
  const online = onlineGames.flatMap(({ statistics }) => statistics?.read() ?? []);
  const ownRows = games.flatMap((game) => game.rows ?? []).filter(({ played }) => played > 0);
  const rows = [...ownRows.map(rowOf), ...online.map(({ row }) => row)];
  const table = html`<div class="card"><table class="scores">
    <tr><th scope="col">${msg('Mode')}</th><th scope="col">${msg('Games')}</th><th scope="col">${msg('Average')}</th><th scope="col">${msg('Best')}</th></tr>
    ${rows.map(renderRow)}
  </table></div>`;
  return html`<section class="statistics" aria-label=${msg('Statistics')}>
    ${renderFigures([
      [msg('Games'), saves.length + sum(online.map(({ row }) => row.played))],
      [msg('Turns'), sum([...saves, ...online].map(({ turns }) => turns))],
      ...[...games, ...online].flatMap(({ figures }) => figures ?? []),
    ])}
    ${rows.length > 0 ? table : nothing}
  </section>`;
}

type View = 'latest' | 'unfinished' | 'best';

interface Item {
  save: Save;
  game: Game;
  listing: GameListing;
  renderThumbnail: ThumbnailRenderer;
}

/** For a game whose code cannot be loaded now. Its saves say why when they are opened. */
function plainThumbnails({ name }: Game): ThumbnailRenderer {
  return (save, open) => html`<button @click=${open}>
    <small>${name}</small><b>${formatNumber(save.score)}</b>
    <small>${plural(msg('{count} turn | {count} turns'), { count: save.turns })} · ${formatDay(save.saved)}</small>
  </button>`;
}

/** "Your games": the statistics, and a thumbnail of every save. */
@customElement('games-sheet')
export class GamesSheet extends Sheet {
  get heading(): string {
    return msg('Your games');
  }

  override readonly size = 'wide';
  @state() private view: View = 'latest';
  /** `<game>/<mode>`, or empty for all. */
  @state() private mode = '';
  @state() private shownCount = PAGE;
  @state() private isDeleting = false;
  /** For each game deleted since Delete was pressed, the function that brings it back. */
  @state() private undos: (() => Promise<void>)[] = [];
  readonly #deletion = new AsyncAction(this);
  protected override readonly data = this.load(() => this.#loadGames());
  /** Stops the work on the thumbnails of the view before. */
  #thumbnailWork = new AbortController();
  readonly #nearEnd = new IntersectionObserver(
    (entries) => {
      if (entries.at(-1)?.isIntersecting) this.shownCount += PAGE;
    },
    { root: this, rootMargin: '100%' },
  );

  constructor(app: App) {
    super(app);
    this.listen(app, BACKUP_IMPORTED, () => this.data.run());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#nearEnd.disconnect();
    this.#thumbnailWork.abort();
  }

  async #loadGames() {
    const { listed, isComplete } = await loadListingsWithSaves(this.app);
    const items: Item[] = [];
    const online = new Map<string, OnlineGames>();
    for (const { game, listing, saves } of listed) {
      if (saves.length > 0) {
        const renderThumbnail = await listing.loadThumbnails().catch(() => plainThumbnails(game));
        items.push(...saves.map((save) => ({ save, game, listing, renderThumbnail })));
      }
      const games = await listing.loadOnlineGames?.().catch(() => undefined);
      if (games) online.set(game.id, games);
    }
    for (const { changes, statistics } of online.values()) {
      this.watch(changes);
      if (statistics) this.watch(statistics);
      statistics?.refresh();
    }
    return {
      items: items.sort((first, second) => second.save.saved - first.save.saved),
      online,
      isComplete,
      modes: listed.flatMap(({ game, listing }) =>
        listing.modes.map(({ id, name }) => [`${game.id}/${id}`, name]),
      ),
      statistics: listed.map(({ listing, saves }) => listing.statistics(saves)),
    };
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('view') && !changed.has('mode')) return;
    this.shownCount = PAGE;
    this.#thumbnailWork.abort();
    this.#thumbnailWork = new AbortController();
  }

  protected override render(): unknown {
    if (!this.data.value) return nothing;
    const { statistics, modes, items, online, isComplete } = this.data.value;
    const chosen = this.#choose(items);
    const left = chosen.length - this.shownCount;
    const onlineGrids = this.#renderOnline(online);
    const hasOnline = onlineGrids.length > 0;
    const grid = this.#renderGrid(chosen.slice(0, this.shownCount));
    const own = hasOnline ? html`<section><h3>${msg('On this device')}</h3>${grid}</section>` : grid;
    const none =
      hasOnline || !isComplete ? nothing : html`<p class="status">${msg('No games here yet.')}</p>`;
    const more = html`<button class="large" @click=${() => (this.shownCount += PAGE)}>${plural(msg('{count} more | {count} more', { desc: 'Button: shows more games.' }), { count: left })}</button>`;
    const views = [
      ['latest', msg('Latest', { desc: 'Shows the latest games.' })],
      ['unfinished', msg('Unfinished', { id: 'games-unfinished', desc: 'Shows the unfinished games.' })],
      ['best', msg('Best', { id: 'games-best', desc: 'Shows the best games.' })],
    ] as const;
    return html`
      ${renderStatistics(statistics, [...online.values()])}
      <div class="filters">
        ${renderSegments(msg('Show'), views, this.view, (view) => (this.view = view))}
        <select aria-label=${msg('Mode')} @change=${({ target }: Event) => (this.mode = (target as HTMLSelectElement).value)}>
          <option value="">${msg('All modes')}</option>
          ${modes.map(([mode, name]) => html`<option value=${mode}>${name}</option>`)}
        </select>
        <button @click=${() => BackupSheet.open(this.app)}>${msg('Backup')}</button>
        <button ?hidden=${items.length === 0 && !this.isDeleting} aria-pressed=${this.isDeleting} @click=${() => this.#toggleDeleting()}>${msg('Delete')}</button>
      </div>
      ${isComplete ? nothing : html`<p class="warning" role="note">${msg('Your saved games could not be read, so some may be missing here.')}</p>`}
      ${this.isDeleting ? html`<small class="deletion-note">${msg('A deleted game takes its score, streak day and stars with it.')}</small>` : nothing}
      ${hasOnline ? html`<section><h3>${msg('Online')}</h3>${onlineGrids}</section>` : nothing}
      ${chosen.length > 0 ? own : none}
      <div class="end-of-grid">${left > 0 ? more : nothing}</div>
      ${this.isDeleting ? this.#renderDeletion() : nothing}
    `;
  }

  /** Observing afresh reports the button again if it is still near. */
  protected override updated(): void {
    const more = this.querySelector('.end-of-grid button');
    this.#nearEnd.disconnect();
    if (more) this.#nearEnd.observe(more);
  }

  #choose(items: Item[]): Item[] {
    const ofMode = items.filter(({ save }) => !this.mode || this.mode === `${save.game}/${save.mode}`);
    if (this.view === 'latest') return ofMode;
    if (this.view === 'unfinished') return ofMode.filter(({ save }) => !save.over);
    return ofMode
      .filter(({ save }) => save.ranked)
      .sort((first, second) => second.save.score - first.save.score);
  }

  #renderOnline(online: Map<string, OnlineGames>): unknown[] {
    if (this.view === 'best') return [];
    return [...online]
      .filter(([gameId]) => !this.mode || this.mode.startsWith(`${gameId}/`))
      .map(([, games]) => games.render(this.view === 'latest'))
      .filter(Boolean);
  }

  #renderGrid(items: Item[]): TemplateResult {
    const { signal } = this.#thumbnailWork;
    const renderItem = (item: Item): TemplateResult => {
      const { save, listing, renderThumbnail } = item;
      const open = (): unknown =>
        this.app.runOrNotify(() => (save.over ? listing.review(save) : listing.resume(save)));
      // Each thumbnail replays its game, so it is made only once.
      return html`<li>
        <div class="thumbnail" ?inert=${this.isDeleting}>${guard([signal], () => renderThumbnail(save, open, signal))}</div>
        ${this.isDeleting ? this.#renderDeleteButton(item) : nothing}
      </li>`;
    };
    return html`<ul class="thumbnails">${repeat(items, ({ save }) => save.id, renderItem)}</ul>`;
  }

  #renderDeleteButton({ save, game, listing }: Item): TemplateResult {
    const name = listing.modes.find(({ id }) => id === save.mode)?.name ?? game.name;
    const label = plural(msg('Delete {name}, {count} point, {day} | Delete {name}, {count} points, {day}'), {
      name,
      count: save.score,
      day: formatDay(save.saved),
    });
    return html`<button class="round delete" aria-label=${label} @click=${() => this.#delete(save)}>${icon(CROSS_ICON)}</button>`;
  }

  #renderDeletion(): TemplateResult {
    const count = this.undos.length;
    return html`<div class="pinned">
      ${this.#deletion.renderError()}
      <div class="deletion">
        <p role="status">${count > 0 ? plural(msg('Deleted {count} game. | Deleted {count} games.'), { count }) : nothing}</p>
        <div>
          <button class="undo" aria-disabled=${count === 0} @click=${() => this.#undo()}>${msg('Undo')}</button>
          <button class="primary" @click=${() => this.#toggleDeleting()}>${msg('Done')}</button>
        </div>
      </div>
    </div>`;
  }

  async #toggleDeleting(): Promise<void> {
    this.querySelector<HTMLElement>('.filters > [aria-pressed]')?.focus({ preventScroll: true });
    this.isDeleting = !this.isDeleting;
    this.undos = [];
    await this.updateComplete;
    // On a small phone, the statistics leave no room for the games.
    this.querySelector('.deletion-note')?.scrollIntoView();
  }

  #delete(save: Save): Promise<void> {
    return this.#deletion.run(async () => {
      this.undos = [...this.undos, await deleteGame(this.app, save)];
      // The button that has the focus is about to go.
      this.querySelector<HTMLElement>('.undo')?.focus();
      await this.data.run();
    });
  }

  #undo(): Promise<void> {
    return this.#deletion.run(async () => {
      await this.undos.at(-1)?.();
      this.undos = this.undos.slice(0, -1);
      await this.data.run();
    });
  }
}
