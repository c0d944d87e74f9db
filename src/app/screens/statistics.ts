import { html, nothing, type TemplateResult } from 'lit';
import type { Statistics } from '../game.ts';
import { formatNumber } from '../kit/format.ts';
import { renderFigures } from '../kit/widgets.ts';

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function renderRow({ name, played, ranked }: Required<Statistics>['rows'][number]): TemplateResult {
  const best = ranked.reduce((most, { score }) => Math.max(most, score), 0);
  const finals = ranked.filter((save) => save.over).map(({ score }) => score);
  return html`<tr>
    <th scope="row">${name}</th>
    <td>${formatNumber(played)}</td>
    <td>${finals.length > 0 ? formatNumber(Math.round(sum(finals) / finals.length)) : '–'}</td>
    <td>${best > 0 ? html`<b>${formatNumber(best)}</b>` : '–'}</td>
  </tr>`;
}

/** Every game's statistics together. */
export function renderStatistics(games: Statistics[]): TemplateResult {
  const saves = games.flatMap(({ counted }) => counted);
  const rows = games.flatMap((game) => game.rows ?? []).filter(({ played }) => played > 0);
  const table = html`<div class="card"><table class="scores">
    <tr><th scope="col">Mode</th><th scope="col">Games</th><th scope="col">Average</th><th scope="col">Best</th></tr>
    ${rows.map(renderRow)}
  </table></div>`;
  return html`<section class="statistics" aria-label="Statistics">
    ${renderFigures([
      ['Games', saves.length],
      ['Turns', sum(saves.map(({ turns }) => turns))],
      ...games.flatMap(({ figures }) => figures ?? []),
    ])}
    ${rows.length > 0 ? table : nothing}
  </section>`;
}
