// How the day's board and puzzle appear in the sheets that lead to them.

import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { capitalised, formatNumber } from '../../../../app/kit/format.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { today } from '../../../../ui/today.ts';
import { renderMedal } from '../../elements/medal.ts';
import { renderStars } from '../../elements/stars.ts';
import { medalFor } from '../../rules/medals.ts';
import { starsFor } from '../../search/puzzles/packs.ts';
import type { TurnApp } from '../turn-app.ts';
import { puzzleParOn } from './dates.ts';
import { loadMedalScores } from './medals.ts';
import { playDailyPuzzle, solvedDailyPuzzles } from './puzzle.ts';
import { type DailyResults, dailyInProgress, streakOf } from './results.ts';

/** Today's medal, or the score if it has none. The sheet does not wait for the medal. */
function renderResult(score: number): unknown {
  const plain = `Today ${formatNumber(score)}`;
  const withMedal = loadMedalScores({ mode: 'daily', seed: today() }).then(
    (scores) => {
      const medal = medalFor(score, scores);
      return medal ? html`${renderMedal(medal)} ${capitalised(medal)}` : plain;
    },
    () => plain,
  );
  return until(withMedal, plain);
}

/** Such as `Silver · streak 3`. */
export function renderDailyStatus(saves: readonly Save[], results: DailyResults): TemplateResult {
  const result = results.get(today());
  const streak = streakOf(results, today());
  const unfinished = dailyInProgress(saves, today()) ? 'Under way' : 'New today';
  return html`${result ? renderResult(result.save.score) : unfinished}${streak ? ` · streak ${streak}` : ''}`;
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
    ${label} ${stars ? renderStars(stars) : html`<em>par ${par}</em>`}
  </button>`;
}
