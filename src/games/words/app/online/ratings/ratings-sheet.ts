import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { formatNumber } from '../../../../../app/kit/format.ts';
import { adoptStyles } from '../../../../../app/kit/sheet.ts';
import { renderFigures } from '../../../../../app/kit/widgets.ts';
import { msg } from '../../../../../app/text.ts';
import type { RatingTable, TableEntry } from '../../../../../online/ratings.ts';
import { renderVerbatim } from '../../summary.ts';
import type { OnlineApp } from '../interfaces.ts';
import { OnlineSheet } from '../sheets/online-sheet.ts';
import { renderRating } from './rating.ts';
import styles from './ratings.css?inline';

adoptStyles(styles);

/** A name can be an insult, so each of the others leads to Block and Report. */
function renderEntry(online: OnlineApp, entry: TableEntry): TemplateResult {
  const { id, name } = entry;
  const isOwn = id === online.client.identity.player?.id;
  const button = html`<button aria-haspopup="dialog" title=${msg('Block or report')} @click=${() => online.openBlockOrReport({ id, name })}>${renderVerbatim(name)}</button>`;
  return html`<tr class=${isOwn ? 'own' : ''} aria-current=${isOwn ? 'true' : nothing}>
    <td>${formatNumber(entry.place)}</td>
    <th scope="row">${isOwn ? renderVerbatim(name) : button}</th>
    <td>${formatNumber(entry.games)}</td>
    <td>${renderRating(entry)}</td>
  </tr>`;
}

function renderEntries(online: OnlineApp, entries: readonly TableEntry[]): TemplateResult {
  return html`<div class="card"><table class="rating-table">
    <thead><tr>
      <th scope="col"><span aria-hidden="true">#</span><span class="visually-hidden">${placeLabel()}</span></th>
      <th scope="col">${msg('Player', { id: 'ratings-player', desc: 'Heads a column of players’ names.' })}</th>
      <th scope="col">${msg('Games')}</th>
      <th scope="col">${ratingLabel()}</th>
    </tr></thead>
    <tbody>${entries.map((entry) => renderEntry(online, entry))}</tbody>
  </table></div>`;
}

const placeLabel = (): string =>
  msg('Place', { id: 'ratings-place', desc: 'A rank in the table of players.' });
const ratingLabel = (): string => msg('Rating', { id: 'ratings-rating', desc: 'A player’s strength.' });

function renderOwn(own?: TableEntry): TemplateResult {
  if (!own) return html`<p>${msg('Finish an online game of two players to get a rating.')}</p>`;
  return renderFigures([
    [msg('Your rating'), renderRating(own)],
    [placeLabel(), own.place],
    [msg('Rated games'), own.games],
  ]);
}

/** The player's rating, whether others see it, and the table of players. */
@customElement('online-ratings-sheet')
export class RatingsSheet extends OnlineSheet {
  readonly heading = msg('Ratings');
  /** Not `data`, since the sheet must open at once on a bad connection too. */
  readonly #table = this.load(() => this.client.identity.ask<RatingTable>('GET', 'ratings'));
  /** The player's choice since the table was loaded. */
  #isListed?: boolean;

  constructor(online: OnlineApp) {
    super(online);
    this.listen(window, 'online', () => this.#table.error && this.#table.run());
  }

  protected override render(): unknown {
    return this.#table.render({
      pending: () => html`<p class="status">${msg('Loading…')}</p>`,
      complete: (table) => this.#renderTable(table),
      error: (error) => this.renderLoadFailure(error, this.#table),
    });
  }

  #renderTable({ entries, listed, undecided }: RatingTable): TemplateResult {
    const own = entries.find(({ id }) => id === this.client.identity.player?.id);
    const isListed = this.#isListed ?? listed;
    const choose = (): unknown => this.action.run(() => this.#chooseListing(!isListed));
    const stayOut = (): unknown => {
      this.focusHeading();
      return this.action.run(() => this.#chooseListing(false));
    };
    const warning = html`<p class="listing-warning">
      ${msg('Finishing an open game turns this on.')} <button class="inline" @click=${stayOut}>${msg('Keep it off')}</button>
    </p>`;
    const alone = html`<p class="status">${msg('Nobody else is in the table yet.')}</p>`;
    const provisional = html`<small>${msg('A rating with a ? is provisional, and comes after the others. It settles in about seven games.')}</small>`;
    return html`${renderOwn(own)}
      <div class="card"><label class="line">
        <span>
          ${msg('Show me in the table')}
          <small>${isListed ? msg('Everyone on this server can see your name and rating.') : msg('Only you can see your place.')}</small>
        </span>
        <input type="checkbox" role="switch" .checked=${live(isListed)} @change=${choose} />
      </label>${undecided && this.#isListed === undefined ? warning : nothing}</div>
      ${this.action.renderError()}
      ${entries.length > 0 ? renderEntries(this.online, entries) : nothing}
      ${entries.every((entry) => entry === own) ? alone : nothing}
      ${entries.some((entry) => entry.provisional) ? provisional : nothing}
      <small>${msg('The table has the players who chose it or played an open game, and had a rated game in the last six months.')}</small>`;
  }

  async #chooseListing(listed: boolean): Promise<void> {
    const before = this.#isListed;
    this.#isListed = listed;
    try {
      await this.client.identity.ask('PUT', 'me/listing', { listed });
    } catch (error) {
      this.#isListed = before;
      throw error;
    }
  }
}
