import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Errand } from '../../../../app/kit/async-action.ts';
import type { GameSummary } from '../../online/protocol.ts';
import type { Lobby } from './lobby.ts';
import { inOrder, isRematchOffered } from './summary.ts';
import { renderOnlineThumbnail } from './thumbnail.ts';
import { timeLeft } from './time-left.ts';

const FIRST_FINISHED = 6;
const MORE_FINISHED = 24;

/** The player's online games as thumbnails, kept up to date for as long as a sheet is open. */
export class OnlineGrid {
  readonly #lobby: Lobby;
  readonly #changed: () => void;
  readonly #errand: Errand;
  #finishedShown = FIRST_FINISHED;
  #tick?: ReturnType<typeof setTimeout>;

  constructor(lobby: Lobby, changed: () => void, signal: AbortSignal) {
    this.#lobby = lobby;
    this.#changed = changed;
    this.#errand = new Errand(changed);
    signal.addEventListener('abort', lobby.online.subscribe(changed));
  }

  /** Gives undefined if there are none to show. */
  render(withFinished = true): TemplateResult | undefined {
    const { online, services } = this.#lobby;
    const all = inOrder(online.games(), online).filter(({ over }) => withFinished || !over);
    const current = all.filter((game) => !game.over || isRematchOffered(game)).length;
    const shown = all.slice(0, current + this.#finishedShown);
    if (shown.length === 0) return undefined;
    this.#keepTime(shown);
    const thumbnail = (game: GameSummary): TemplateResult =>
      renderOnlineThumbnail(game, online, services.settings.get('theme'), () => this.#lobby.play(game.id));
    const hasOlder = withFinished && (shown.length < all.length || online.hasOlder);
    const older = html`<button class="broad" @click=${() => this.#showOlder(all.length - current)}>Older games</button>`;
    return html`<div class="online-games">
      <ul class="thumbnails">${repeat(shown, ({ id }) => id, thumbnail)}</ul>
      ${hasOlder ? older : nothing} ${this.#errand.renderRefusal()}
    </div>`;
  }

  #showOlder(known: number): Promise<void> {
    const { online } = this.#lobby;
    return this.#errand.run(async () => {
      this.#finishedShown += MORE_FINISHED;
      this.#changed();
      if (online.hasOlder && known < this.#finishedShown) await online.loadOlder();
    });
  }

  /** Draws again when the first of the clocks changes. */
  #keepTime(games: GameSummary[]): void {
    clearTimeout(this.#tick);
    const now = this.#lobby.online.now();
    const waits = games.flatMap(
      ({ deadline, timeLimit }) => (deadline && timeLimit && timeLeft(deadline - now, timeLimit).lasts) || [],
    );
    if (waits.length > 0) this.#tick = setTimeout(this.#changed, Math.min(...waits));
  }
}
