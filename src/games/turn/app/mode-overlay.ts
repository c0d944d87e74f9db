import { html, nothing, type TemplateResult } from 'lit';
import type { Services } from '../../../app/app.ts';
import { formatNumber } from '../../../app/kit/format.ts';
import { shareGame } from '../../../app/kit/share-sheet.ts';
import { RANKED_MODES, type Save } from '../../../app/storage/save.ts';
import { DailyCompanion } from './daily/controller.ts';
import type { Dressing } from './dressing.ts';
import type { Companion, Notes } from './mode-controller.ts';
import { PuzzleCompanion } from './puzzles/controller.ts';
import { RaceCompanion } from './race-controller.ts';
import { reviewGame } from './replay/replay-screen.ts';
import { titleOf } from './titles.ts';

/** Gives each game the companions that it needs, and gathers what they add to the screen. */
export class Dresser {
  readonly #services: Services;
  #game?: { key: string; companions: Companion[]; life: AbortController };

  constructor(services: Services) {
    this.#services = services;
  }

  dress(): Dressing {
    const { board, autosave } = this.#services.session;
    const save = autosave.current;
    if (!save || !board.setup) return {};
    const all = this.#companionsOf(save).map((companion) => companion.notes());
    const { verdict: _, lead, ...notes }: Notes = Object.assign({}, ...all);
    const verdicts = [this.#renderBest(save), ...all.map(({ verdict }) => verdict)];
    return {
      ...notes,
      title: titleOf(board.setup, save),
      ending: save.over ? this.#renderEnding(save, verdicts, lead) : nothing,
    };
  }

  #companionsOf(save: Save): Companion[] {
    const key = JSON.stringify([save.began, this.#services.session.board.setup]);
    if (this.#game?.key === key) return this.#game.companions;
    this.#game?.life.abort();
    const life = new AbortController();
    const companions = [
      save.mode === 'daily' && new DailyCompanion(this.#services, life.signal),
      save.mode === 'puzzle' && new PuzzleCompanion(this.#services, life.signal),
      save.rival && new RaceCompanion(this.#services, save.rival, life.signal),
    ].filter((companion) => typeof companion === 'object');
    this.#game = { key, companions, life };
    return companions;
  }

  #renderBest(save: Save): unknown {
    const { board, best } = this.#services.session;
    if (!RANKED_MODES.includes(save.mode)) return nothing;
    if (board.assisted) return html`<p>Assisted games set no best score.</p>`;
    if ((save.ranked ?? 0) > best) return html`<p class="cheer">New best!</p>`;
    return best > 0 ? html`<p>Best ${formatNumber(best)}</p>` : nothing;
  }

  #renderEnding(save: Save, verdicts: unknown[], lead: Notes['lead']): TemplateResult {
    const share = html`<button @click=${() => shareGame(this.#services, save.record)}>Share</button>`;
    return html`<div slot="ending" class="verdict">
      ${verdicts}
      ${lead ? html`<button class="primary lead" @click=${() => lead.run()}>${lead.label}</button>` : nothing}
      <div class="row">
        <button @click=${() => reviewGame(this.#services, save.record)}>Review</button>
        ${lead?.replacesShare ? nothing : share}
      </div>
    </div>`;
  }
}
