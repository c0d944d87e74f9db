// How the day's board and puzzle appear in the sheets that lead to them.

import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { formatNumber } from '../../../../app/kit/format.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { msg, str } from '../../../../app/text.ts';
import { today } from '../../../../ui/today.ts';
import { renderMedal } from '../../elements/medal.ts';
import { renderStars } from '../../elements/stars.ts';
import { medalFor } from '../../rules/medals.ts';
import { starsFor } from '../../search/puzzles/packs.ts';
import { formatPar } from '../counts.ts';
import type { TurnApp } from '../turn-app.ts';
import { puzzleParOn } from './dates.ts';
import { loadMedalScores, nameOfMedal } from './medals.ts';
import { playDailyPuzzle, solvedDailyPuzzles } from './puzzle.ts';
import { type DailyResults, dailyInProgress, streakOf } from './results.ts';

/** Today's medal, or the score if it has none. The sheet does not wait for the medal. */
function renderResult(score: number): unknown {
  const points = formatNumber(score);
  const plain = msg(str`Today ${points}`);
  const withMedal = loadMedalScores({ mode: 'daily', seed: today() }).then(
    (scores) => {
      const medal = medalFor(score, scores);
      return medal ? html`${renderMedal(medal)} ${nameOfMedal(medal)}` : plain;
    },
    () => plain,
  );
  return until(withMedal, plain);
}

/** Such as `Silver · streak 3`. */
export function renderDailyStatus(saves: readonly Save[], results: DailyResults): TemplateResult {
  const result = results.get(today());
  const streak = streakOf(results, today());
  const unfinished = dailyInProgress(saves, today()) ? msg('Under way') : msg('New today');
  return html`${result ? renderResult(result.save.score) : unfinished}${streak ? ` · ${msg(str`streak ${streak}`)}` : ''}`;
}

/** A small button to a date's puzzle, with its par or, once it is solved, its stars. */
export function renderPuzzleButton(
  turn: TurnApp,
  saves: readonly Save[],
  date: string,
  label: string,
): TemplateResult {
  const par = puzzleParOn(date);
  const stars = starsFor(solvedDailyPuzzles(saves).get(date), par);
  return html`<button class="daily-puzzle" @click=${(click: Event) => playDailyPuzzle(turn, date, click)}>
    ${label} ${stars ? renderStars(stars) : html`<em>${formatPar(par)}</em>`}
  </button>`;
}
