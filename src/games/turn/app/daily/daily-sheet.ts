import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { formatNumber } from '../../../../app/kit/format.ts';
import { BACK_ICON, FORWARD_ICON, icon } from '../../../../app/kit/icons.ts';
import { GameSheet } from '../../../../app/kit/sheet.ts';
import { SearchTask } from '../../../../app/kit/tasks.ts';
import { renderFigures } from '../../../../app/kit/widgets.ts';
import { loadSaves } from '../../../../app/storage/all-saves.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { locale, msg, plural } from '../../../../app/text.ts';
import { addDays, daysOfMonth, firstOfMonth, spellDate, weekdayOf } from '../../../../ui/dates.ts';
import { today } from '../../../../ui/today.ts';
import { renderMedal } from '../../elements/medal.ts';
import type { Medal } from '../../rules/medals.ts';
import { medalFor } from '../../rules/medals.ts';
import { GAME } from '../../rules/modes.ts';
import { reviewGame } from '../replay/replay-sheet.ts';
import type { TurnApp } from '../turn-app.ts';
import { renderPuzzleButton } from './entries.ts';
import { knownMedalScores, loadMedalScores, nameOfMedal, renderMedalScores } from './medals.ts';
import {
  type DailyResult,
  type DailyResults,
  dailyInProgress,
  dailyResults,
  longestStreak,
  playDaily,
  streakOf,
} from './results.ts';
import { shareResult } from './share-result.ts';

/** By the language alone, since British English would write 1.2k for 1.2K. */
function formatCompact(score: number): string {
  const { language } = new Intl.Locale(locale());
  const compact = new Intl.NumberFormat(language, { notation: 'compact', maximumSignificantDigits: 2 });
  const exact = score.toLocaleString(language, { useGrouping: false });
  // Spanish's form is the longer one. German has none, and its rounded score would pass for the real one.
  const hasUnit = compact.formatToParts(score).some(({ type }) => type === 'compact');
  return hasUnit && compact.format(score).length <= exact.length ? compact.format(score) : exact;
}

/** It is spoken after a day's score. */
function spokenMedal(medal: Medal): string {
  return { bronze: msg('bronze'), silver: msg('silver'), gold: msg('gold') }[medal];
}

function renderWeekdays(month: string): TemplateResult[] {
  return Array.from({ length: 7 }, (_, weekday) => {
    const date = addDays(month, weekday - weekdayOf(month));
    return html`<small aria-hidden="true">${spellDate(date, { weekday: 'narrow' })}</small>`;
  });
}

function knownMedal(date: string, score: number): Medal | undefined {
  const scores = knownMedalScores(date);
  return scores && medalFor(score, scores);
}

/** The streak, a calendar of results, and the way to any day's board and puzzle. */
@customElement('turn-daily-sheet')
export class DailySheet extends GameSheet<TurnApp> {
  readonly heading = msg('Daily');
  @state() private chosen = today();
  /** Its first day. */
  @state() private month = firstOfMonth(today());
  protected override readonly data = this.load(async () => {
    const saves = await loadSaves(this.app, GAME);
    return { saves, results: dailyResults(saves) };
  });

  constructor(turn: TurnApp) {
    super(turn);
    new SearchTask(this, {
      args: () => [this.month, this.chosen, this.data.value?.results],
      task: ([month, chosen, results], { signal }) =>
        results &&
        this.#loadMedals([chosen, ...daysOfMonth(month).filter((date) => results.has(date))], signal),
    });
  }

  protected override render(): unknown {
    if (!this.data.value) return nothing;
    const { saves, results } = this.data.value;
    const result = results.get(this.chosen);
    return html`
      ${renderFigures([
        [msg('Streak'), streakOf(results, today())],
        [
          msg('Longest', { id: 'streak-longest', desc: 'Above the longest streak of days.' }),
          longestStreak(results),
        ],
        [msg('Days played'), results.size],
      ])}
      ${this.#renderCalendar(results)}
      <section class="day pinned">
        <h3>${spellDate(this.chosen, { weekday: 'long', day: 'numeric', month: 'short' })}</h3>
        ${renderPuzzleButton(this.game, saves, this.chosen, msg('Puzzle'))}
        ${result ? this.#renderResult(result, results) : this.#renderUnplayed(saves)}
      </section>
    `;
  }

  /** The calendar fills in as they arrive. */
  async #loadMedals(dates: string[], signal: AbortSignal): Promise<void> {
    for (const seed of dates.filter((date) => !knownMedalScores(date))) {
      await loadMedalScores({ mode: 'daily', seed }, signal);
      this.requestUpdate();
    }
  }

  #renderCalendar(results: DailyResults): TemplateResult {
    const { month } = this;
    const next = firstOfMonth(month, 1);
    const goOn = (): void => {
      if (next <= today()) this.month = next;
    };
    return html`<section class="calendar">
      <div class="month">
        <button class="round" aria-label=${msg('Previous month')} @click=${() => (this.month = firstOfMonth(month, -1))}>${icon(BACK_ICON)}</button>
        <h3 aria-live="polite">${spellDate(month, { month: 'long', year: 'numeric' })}</h3>
        <button class="round" aria-label=${msg('Next month')} aria-disabled=${next > today()} @click=${goOn}>${icon(FORWARD_ICON)}</button>
      </div>
      <div class="days">
        ${renderWeekdays(month)}
        ${Array.from({ length: weekdayOf(month) }, () => html`<span></span>`)}
        ${daysOfMonth(month).map((date) => this.#renderDay(date, results.get(date)?.save.score))}
      </div>
    </section>`;
  }

  #renderDay(date: string, score: number | undefined): TemplateResult {
    const medal = score === undefined ? undefined : knownMedal(date, score);
    const points = formatCompact(score ?? 0);
    const result = html`${msg(html`<span class="visually-hidden">scored</span> <span>${points}</span>`)}
      <span class="visually-hidden">${medal && spokenMedal(medal)}</span>${medal && renderMedal(medal)}`;
    return html`<button
      class="${score === undefined ? '' : 'played'} ${medal ?? ''}"
      aria-pressed=${date === this.chosen}
      aria-current=${date === today() ? 'date' : 'false'}
      ?disabled=${date > today()}
      @click=${() => (this.chosen = date)}
    >
      ${Number(date.slice(8))} <span class="visually-hidden">${spellDate(date, { month: 'long' })}</span>
      ${score === undefined ? nothing : result}
    </button>`;
  }

  #renderUnplayed(saves: Save[]): TemplateResult {
    const date = this.chosen;
    const begun = dailyInProgress(saves, date);
    const about =
      date === today() ? msg('Your first finish counts.') : msg('Past days do not add to your streak.');
    const play = (): unknown => (begun ? this.game.resume(begun) : playDaily(this.game, date));
    return html`<p>${begun ? plural(msg('You are {count} turn in. | You are {count} turns in.'), { count: begun.turns }) : about}</p>
      ${renderMedalScores(knownMedalScores(date))}
      <div class="row"><button class="primary" @click=${play}>${begun ? msg('Resume') : msg('Play', { id: 'play-verb' })}</button></div>`;
  }

  #renderResult({ save, assisted }: DailyResult, results: DailyResults): TemplateResult {
    const date = this.chosen;
    const medal = knownMedal(date, save.score);
    return html`<p><b>${formatNumber(save.score)}</b>${medal && ` · ${nameOfMedal(medal)}`}${assisted ? ` · ${msg('assisted', { id: 'result-assisted', desc: 'Of a result that had a hint or an undo.' })}` : ''}</p>
      ${renderMedalScores(knownMedalScores(date), save.score)}
      <div class="row">
        <button class="primary" @click=${() => shareResult(this.app, results, date)}>${msg('Share')}</button>
        <button @click=${() => reviewGame(this.game, save)}>${msg('Review')}</button>
        <button @click=${() => playDaily(this.game, date)}>${msg('Practise')}</button>
      </div>`;
  }
}
