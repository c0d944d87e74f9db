import { html, nothing } from 'lit';
import type { Services } from '../../../../app/app.ts';
import { formatNumber } from '../../../../app/kit/format.ts';
import { loadLibrary } from '../../../../app/storage/library.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { today } from '../../../../ui/today.ts';
import { type Companion, type Notes, whenFound } from '../mode-controller.ts';
import { dateOfSetup } from './dates.ts';
import { playDaily } from './play-daily.ts';
import { type DailyResults, dailyResults, streakOf } from './results.ts';
import { shareResult } from './share-result.ts';
import { findTarget, shareOfTarget } from './target.ts';

/** A Daily's target, and what its result means for the streak. */
export class DailyCompanion implements Companion {
  readonly #services: Services;
  readonly #date?: string;
  #target?: number;
  #results: DailyResults = new Map();

  constructor(services: Services, signal: AbortSignal) {
    this.#services = services;
    const { board } = services.session;
    this.#date = board.setup && dateOfSetup(board.setup);
    if (board.setup) {
      whenFound(findTarget(board.setup, signal), (target) => {
        this.#target = target;
        services.refresh();
      });
    }
    void this.#readResults();
    board.addEventListener('turn-end', () => void this.#readResults(), { signal });
    // The date may have changed while the app was away.
    document.addEventListener('visibilitychange', () => services.refresh(), { signal });
  }

  notes(): Notes {
    const save = this.#services.session.autosave.current;
    if (save?.side)
      return { target: this.#target, verdict: html`<p>This was practice, and is no Daily result.</p>` };
    return { target: this.#target, ...(save && (save.over ? this.#ending(save) : this.#opening(save))) };
  }

  async #readResults(): Promise<void> {
    this.#results = dailyResults((await loadLibrary(this.#services)).saves);
    this.#services.refresh();
  }

  #opening(save: Save): Notes {
    if (save.turns > 0) return {};
    const result = this.#results.get(this.#date ?? '');
    if (result) return { line: `Practice. Your result stays ${formatNumber(result.save.score)}.` };
    return { line: this.#todayButton() ?? '30 turns. The target is what the hints score.' };
  }

  #ending(save: Save): Notes {
    const date = this.#date ?? '';
    const result = this.#results.get(date);
    const target = this.#target;
    const streak = streakOf(this.#results, today());
    const isBeaten = target !== undefined && save.score >= target;
    const pace =
      target && (isBeaten ? 'Target reached!' : `${shareOfTarget(save.score, target)} of the target`);
    const standing =
      result?.save.began === save.began && result.save.score === save.score
        ? result.onTheDay && streak > 0 && `Streak ${streak}`
        : result && `Your first finish counts: ${formatNumber(result.save.score)}`;
    return {
      line: this.#todayButton(),
      verdict: html`<p class=${isBeaten ? 'cheer' : ''}>${pace}</p>${standing ? html`<p>${standing}</p>` : nothing}`,
      lead: result && {
        label: 'Share result',
        run: () => shareResult(this.#services, this.#results, date),
        replacesShare: true,
      },
    };
  }

  #todayButton(): unknown {
    if ((this.#date ?? '') >= today() || this.#results.has(today())) return undefined;
    return html`<button class="inline" @click=${() => playDaily(this.#services, today())}>Play today’s Daily</button>`;
  }
}
