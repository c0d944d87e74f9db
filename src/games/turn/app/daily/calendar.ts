import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../../app/kit/icons.ts';
import { BACK_ICON, ON_ICON } from '../../../../app/kit/sheet.ts';
import { today } from '../../../../ui/today.ts';
import { daysOfMonth, firstOfMonth, spellDate, weekdayOf } from './dates.ts';
import type { DailyResults } from './results.ts';
import { knownTarget } from './target.ts';

export interface CalendarView {
  /** Its first day. */
  month: string;
  chosen: string;
  results: DailyResults;
  choose(date: string): void;
  turnTo(month: string): void;
}

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });

function renderDay(date: string, { chosen, results, choose }: CalendarView): TemplateResult {
  const score = results.get(date)?.save.score;
  const isBeaten = score !== undefined && score >= (knownTarget(date) ?? Infinity);
  const result = html`<span class="unseen">scored</span> <span>${COMPACT.format(score ?? 0)}</span>
    <span class="unseen">${isBeaten ? 'target reached' : ''}</span>`;
  return html`<button
    class="${score === undefined ? '' : 'played'} ${isBeaten ? 'primary' : ''}"
    aria-pressed=${date === chosen}
    aria-current=${date === today() ? 'date' : 'false'}
    ?disabled=${date > today()}
    @click=${() => choose(date)}
  >
    ${Number(date.slice(8))} <span class="unseen">${spellDate(date, { month: 'long' })}</span>
    ${score === undefined ? nothing : result}
  </button>`;
}

export function renderCalendar(view: CalendarView): TemplateResult {
  const { month, turnTo } = view;
  const next = firstOfMonth(month, 1);
  return html`<section class="calendar">
    <div class="month">
      <button class="round" aria-label="Previous month" @click=${() => turnTo(firstOfMonth(month, -1))}>${icon(BACK_ICON)}</button>
      <h3 aria-live="polite">${spellDate(month, { month: 'long', year: 'numeric' })}</h3>
      <button class="round" aria-label="Next month" aria-disabled=${next > today()} @click=${() => next > today() || turnTo(next)}>
        ${icon(ON_ICON)}
      </button>
    </div>
    <div class="days">
      ${[...'MTWTFSS'].map((initial) => html`<small aria-hidden="true">${initial}</small>`)}
      ${Array.from({ length: weekdayOf(month) }, () => html`<span></span>`)}
      ${daysOfMonth(month).map((date) => renderDay(date, view))}
    </div>
  </section>`;
}
