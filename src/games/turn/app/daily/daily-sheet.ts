import { html, type TemplateResult } from 'lit';
import { counted, formatNumber } from '../../../../app/kit/format.ts';
import { Sheet } from '../../../../app/kit/sheet.ts';
import { renderFigures } from '../../../../app/kit/widgets.ts';
import { loadLibrary } from '../../../../app/storage/library.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { today } from '../../../../ui/today.ts';
import { whenFound } from '../mode-controller.ts';
import { reviewGame } from '../replay/replay-screen.ts';
import { resume } from '../turn-app.ts';
import { renderCalendar } from './calendar.ts';
import { daysOfMonth, firstOfMonth, spellDate } from './dates.ts';
import { playDaily } from './play-daily.ts';
import {
  type DailyResult,
  type DailyResults,
  dailyInProgress,
  dailyResults,
  longestStreak,
  streakOf,
} from './results.ts';
import { shareResult } from './share-result.ts';
import { findTarget, knownTarget, shareOfTarget } from './target.ts';

export class DailySheet extends Sheet {
  protected readonly heading = 'Daily';
  #results: DailyResults = new Map();
  #saves: Save[] = [];
  #chosen = today();
  #month = firstOfMonth(today());

  protected override async prepare(): Promise<void> {
    this.#saves = (await loadLibrary(this.services)).saves;
    this.#results = dailyResults(this.#saves);
    this.#turnTo(this.#month);
  }

  protected content(): TemplateResult {
    const results = this.#results;
    const result = results.get(this.#chosen);
    const figures = [
      ['Streak', streakOf(results, today())],
      ['Longest', longestStreak(results)],
      ['Days played', results.size],
    ] as const;
    return html`
      ${renderFigures(figures)}
      ${renderCalendar({
        month: this.#month,
        chosen: this.#chosen,
        results,
        choose: (date) => {
          this.#chosen = date;
          this.update();
        },
        turnTo: (month) => this.#turnTo(month),
      })}
      <section class="day pinned">
        <h3>${spellDate(this.#chosen, { weekday: 'long', day: 'numeric', month: 'long' })}</h3>
        ${result ? this.#renderResult(result) : this.#renderUnplayed()}
      </section>
    `;
  }

  #turnTo(month: string): void {
    this.#month = month;
    this.update();
    whenFound(this.#findTargets(month), () => {});
  }

  /** They are missing where results came from a backup. */
  async #findTargets(month: string): Promise<void> {
    for (const seed of daysOfMonth(month).reverse()) {
      if (month !== this.#month || !this.#results.has(seed) || knownTarget(seed)) continue;
      await findTarget({ mode: 'daily', seed }, this.signal);
      this.update();
    }
  }

  #renderUnplayed(): TemplateResult {
    const date = this.#chosen;
    const begun = dailyInProgress(this.#saves, date);
    const about = date === today() ? 'Your first finish counts.' : 'Past days do not add to your streak.';
    return html`<p>${begun ? `You are ${counted(begun.turns, 'turn')} in.` : about}</p>
      <div class="row"><button class="primary" @click=${() => (begun ? resume(this.services, begun) : playDaily(this.services, date))}>${begun ? 'Resume' : 'Play'}</button></div>`;
  }

  #renderResult({ save, assisted }: DailyResult): TemplateResult {
    const { services } = this;
    const date = this.#chosen;
    const target = knownTarget(date);
    const pace = target && ` · ${shareOfTarget(save.score, target)} of ${formatNumber(target)}`;
    return html`<p><b>${formatNumber(save.score)}</b>${pace}${assisted ? ' · assisted' : ''}</p>
      <div class="row">
        <button class="primary" @click=${() => shareResult(services, this.#results, date)}>Share</button>
        <button @click=${() => reviewGame(services, save.record)}>Review</button>
        <button @click=${() => playDaily(services, date)}>Practise</button>
      </div>`;
  }
}
