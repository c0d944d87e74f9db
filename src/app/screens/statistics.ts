import { html, nothing, type TemplateResult } from 'lit';
import { dailyResults, streakOf } from '../../games/turn/app/daily/results.ts';
import { countStars, solvedPuzzles } from '../../games/turn/app/puzzles/progress.ts';
import { MODE_NAMES } from '../../games/turn/app/routes.ts';
import { puzzles } from '../../games/turn/workshop.ts';
import { today } from '../../ui/today.ts';
import { formatNumber } from '../kit/format.ts';
import { renderFigures } from '../kit/widgets.ts';
import { outlineOf } from '../storage/library.ts';
import { RANKED_MODES, type Save } from '../storage/save.ts';

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** `counting` are the unassisted games, which alone set a best or an average. */
function renderRow(mode: string, played: number, counting: Save[]): unknown {
  if (played === 0) return nothing;
  const best = counting.reduce((most, { score }) => Math.max(most, score), 0);
  const finals = counting.filter((save) => save.over).map(({ score }) => score);
  return html`<tr>
    <th scope="row">${MODE_NAMES[mode] ?? 'Words'}</th>
    <td>${formatNumber(played)}</td>
    <td>${finals.length > 0 ? formatNumber(Math.round(sum(finals) / finals.length)) : '–'}</td>
    <td>${best > 0 ? html`<b>${formatNumber(best)}</b>` : '–'}</td>
  </tr>`;
}

const isImported = (save: Save): boolean => save.game === 'words' && 'gcg' in Object(outlineOf(save)?.setup);

export function renderStatistics(library: Save[]): TemplateResult {
  const saves = library.filter((save) => !isImported(save));
  const results = dailyResults(saves);
  const firstFinishes = [...results.values()].filter(({ assisted }) => !assisted).map(({ save }) => save);
  const rows = [...RANKED_MODES, 'words'].map((mode) => {
    const played = saves.filter((save) => save.mode === mode);
    return renderRow(
      mode,
      played.length,
      played.filter((save) => save.ranked),
    );
  });
  rows.push(renderRow('daily', results.size, firstFinishes));
  const table = html`<div class="card"><table class="scores">
    <tr><th scope="col">Mode</th><th scope="col">Games</th><th scope="col">Average</th><th scope="col">Best</th></tr>
    ${rows}
  </table></div>`;
  return html`<section class="statistics" aria-label="Statistics">
    ${renderFigures([
      ['Games', saves.length],
      ['Turns', sum(saves.map(({ turns }) => turns))],
      ['Streak', streakOf(results, today())],
      ['Stars', countStars(puzzles, solvedPuzzles(saves))],
    ])}
    ${rows.some((row) => row !== nothing) ? table : nothing}
  </section>`;
}
