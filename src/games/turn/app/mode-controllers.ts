import { html, nothing, type TemplateResult } from 'lit';
import type { AppElement } from '../../../app/element.ts';
import { formatNumber } from '../../../app/kit/format.ts';
import type { Save } from '../../../app/storage/save.ts';
import { msg, str } from '../../../app/text.ts';
import { DailyController } from './daily/controller.ts';
import { DailyPuzzleController } from './daily/puzzle-controller.ts';
import { JourneyController } from './journey/controller.ts';
import type { ModeAdditions, ModeController } from './mode-additions.ts';
import { RANKED_MODES } from './modes.ts';
import { PuzzleController } from './puzzles/controller.ts';
import { reviewGame } from './replay/replay-sheet.ts';
import { shareGame } from './share.ts';
import { RaceController } from './side-games.ts';
import { titleOf } from './titles.ts';
import type { TurnApp } from './turn-app.ts';

/** Where two add the same thing, the later one wins. */
const CONTROLLERS = [
  JourneyController,
  DailyController,
  PuzzleController,
  DailyPuzzleController,
  RaceController,
];

/** Gathers what the modes add to the game screen, and builds the end-of-game card's contents. */
export class ModeControllers {
  readonly #controllers: ModeController[];

  constructor(
    private readonly turn: TurnApp,
    screen: AppElement,
  ) {
    this.#controllers = CONTROLLERS.map((Controller) => new Controller(turn, screen));
  }

  additions(): ModeAdditions & { title?: string; ending?: TemplateResult } {
    const { board, autosave } = this.turn.session;
    const save = autosave.current;
    if (!save || !board.setup) return {};
    const each = this.#controllers.map((controller) => controller.additions());
    const all: ModeAdditions = Object.assign({}, ...each);
    const verdicts = each.map(({ verdict }) => verdict);
    return {
      ...all,
      title: titleOf(board.setup, save),
      ending: save.over ? this.#renderEnding(save, verdicts, all) : undefined,
    };
  }

  #renderEnding(save: Save, verdicts: unknown[], additions: ModeAdditions): TemplateResult {
    const { mainButton: main, otherButton: other } = additions;
    const share = html`<button @click=${() => shareGame(this.turn.app, save.record)}>${msg('Share')}</button>`;
    return html`<div slot="ending" class="ending-extras">
      ${this.#renderBest(save)} ${verdicts}
      ${main ? html`<button class="primary main-action" @click=${() => main.run()}>${main.label}</button>` : nothing}
      <div class="row">
        <button @click=${() => reviewGame(this.turn, save)}>${msg('Review')}</button>
        ${main?.replacesShare ? nothing : share}
        ${other ? html`<button @click=${other.run}>${other.label}</button>` : nothing}
      </div>
    </div>`;
  }

  #renderBest(save: Save): unknown {
    const { board, best } = this.turn.session;
    if (!RANKED_MODES.includes(save.mode)) return nothing;
    if (board.assisted) return html`<p>${msg('Assisted games set no best score.')}</p>`;
    if ((save.ranked ?? 0) > best) return html`<p class="success">${msg('New best!')}</p>`;
    const score = formatNumber(best);
    return best > 0 ? html`<p>${msg(str`Best ${score}`)}</p>` : nothing;
  }
}
