import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { App } from '../app.ts';
import { signed } from '../kit/format.ts';
import { Sheet } from '../kit/sheet.ts';
import { SearchTask } from '../kit/tasks.ts';
import { explain, msg, str } from '../text.ts';
import { Playback, type PlaybackSource } from './playback.ts';

const COSTLIEST_SHOWN = 3;

export interface RatedTurn {
  /** The turns before it. */
  turn: number;
  /** How much worse the move was than the best one. */
  cost: number;
}

/**
 * A game on a board of its own: someone's link to watch, or the player's game to review. This plays it back and runs
 * its analysis, and each game rates the moves and lays the screen out.
 */
export abstract class ReplaySheet<Move extends RatedTurn> extends Sheet {
  readonly heading: string;
  override readonly size = 'full';
  override readonly address?: string;
  protected readonly playback: Playback;
  /** A link is only watched until the player asks for its review. */
  @state() protected isReviewing: boolean;
  /** The moves rated so far. */
  @state() protected rated: Move[] = [];
  readonly #analysis = new SearchTask(this, {
    args: () => [this.isReviewing],
    task: async ([isReviewing], { signal }) => isReviewing && this.#analyse(signal),
  });

  /** `link` is the address that the game came from, if it is not the player's own. */
  constructor(app: App, title: string, source: PlaybackSource, link?: string) {
    super(app);
    this.heading = link ? msg(str`Replay · ${title}`) : msg(str`Review · ${title}`);
    this.address = link;
    this.isReviewing = !link;
    this.playback = new Playback(this, source);
  }

  /** How many moves `rate` gives. */
  protected abstract readonly movesToRate: number;

  protected abstract rate(signal: AbortSignal): AsyncIterable<Move>;

  /** The rated moves that the review sums up. */
  protected get movesInSummary(): Move[] {
    return this.rated;
  }

  protected get isAnalysed(): boolean {
    return this.rated.length === this.movesToRate;
  }

  protected get analysisError(): string | undefined {
    return this.#analysis.error ? explain(this.#analysis.error) : undefined;
  }

  /** The rating of the move that comes next on the board. */
  protected get nextMove(): Move | undefined {
    return this.rated.find(({ turn }) => turn === this.playback.turn);
  }

  protected get costliest(): Move[] {
    const costly = this.movesInSummary.filter(({ cost }) => cost > 0);
    return costly.sort((first, second) => second.cost - first.cost).slice(0, COSTLIEST_SHOWN);
  }

  /** For when something that the ratings depend on has changed. */
  protected rateAgain(): void {
    this.rated = [];
    void this.#analysis.run();
  }

  protected goToCostliest(): void {
    this.playback.goTo(this.costliest[0]?.turn ?? this.playback.turn);
  }

  protected describeCost({ cost }: Move): string {
    return signed(-cost);
  }

  protected renderProgress(): TemplateResult {
    return html`<div class="costliest"><progress aria-label=${msg('Moves rated')} max=${this.movesToRate} value=${this.rated.length}></progress></div>`;
  }

  /** A button for each of the costliest moves. */
  protected renderCostliest(): TemplateResult[] {
    return this.costliest.map((move) => {
      const number = move.turn + 1;
      return html`<button aria-pressed=${move.turn === this.playback.turn} @click=${() => this.playback.goTo(move.turn)}>
        <small>${msg(str`Move ${number}`)}</small> <bdi>${this.describeCost(move)}</bdi>
      </button>`;
    });
  }

  protected renderReviewButton(className = ''): unknown {
    const review = (): void => {
      this.isReviewing = true;
      // This button is about to go.
      this.querySelector('input')?.focus();
    };
    return this.isReviewing
      ? nothing
      : html`<button class=${className} @click=${review}>${msg('Review')}</button>`;
  }

  async #analyse(signal: AbortSignal): Promise<void> {
    for await (const move of this.rate(signal)) this.rated = [...this.rated, move];
    const isUntouched = this.playback.turn === 0 && !this.playback.playing;
    if (isUntouched) this.goToCostliest();
  }
}
