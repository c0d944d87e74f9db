import { html, nothing, type ReactiveControllerHost } from 'lit';
import { SearchTask } from '../../../../app/kit/tasks.ts';
import { explain, msg, plural } from '../../../../app/text.ts';
import { simulateInWorkers } from '../../engine/simulation-workers.ts';
import type { Lexicon } from '../../rules/index.ts';
import { movesToSimulate, type RatedPosition, withChances } from '../../search/review-ratings.ts';

/** So that a position always gets the same chances. */
const SEED = 'review';

/** Simulates the candidates of the turn on screen, when the player asks. */
export class TurnSimulation<Review extends RatedPosition> {
  /** The turn that is being simulated, or whose simulation failed. */
  #asked?: Review;
  #progress = 0;
  readonly #task: SearchTask<[Review | undefined], void>;

  /** `onResult` gets the turn with its chances, to keep in place of the one that was asked about. */
  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly loadLexicon: () => Promise<Lexicon | undefined>,
    private readonly onResult: (review: Review) => void,
  ) {
    this.#task = new SearchTask(host, {
      args: () => [this.#asked],
      task: async ([review], { signal }) => review && this.#simulate(review, signal),
    });
  }

  /** Call before each update. A simulation of any other turn stops. */
  follow(shown: Review | undefined): void {
    if (this.#asked !== shown) this.#asked = undefined;
  }

  /** One button starts it, cancels it and says that it is done, so that the focus is never lost. */
  render(review: Review): unknown {
    // With an empty bag there is nothing to draw, and the ratings have searched further than a simulation would.
    if (review.view.inBag === 0 || movesToSimulate(review).length < 2) return nothing;
    const { deals } = review;
    const isDone = deals !== undefined;
    const error = this.#asked && this.#task.error;
    const isRunning = this.#asked !== undefined && !error;
    const press = (): void => {
      if (isDone) return;
      this.#progress = 0;
      this.#asked = isRunning ? undefined : review;
      if (error) void this.#task.run();
      this.host.requestUpdate();
    };
    const about = isDone
      ? html`<span>${msg('The simulation is done.')}</span>
          ${plural(msg('Chances are estimates, from {count} deal. | Chances are estimates, from up to {count} deals a move.'), { count: deals })}`
      : msg('Plays each move on many times, to find how often it wins.');
    return html`<div class="simulation">
      <button aria-disabled=${isDone} @click=${press}>${isRunning ? msg('Cancel') : msg('Simulate')}</button>
      ${isRunning ? html`<progress aria-label=${msg('Simulation')} .value=${this.#progress}></progress>` : nothing}
      <p role="status">${error ? explain(error) : isRunning ? '' : about}</p>
    </div>`;
  }

  async #simulate(review: Review, signal: AbortSignal): Promise<void> {
    const lexicon = await this.loadLexicon();
    if (!lexicon) return;
    const options = { moves: movesToSimulate(review), seed: SEED };
    const simulated = await simulateInWorkers(review.view, lexicon, options, signal, (done) => {
      this.#progress = done;
      this.host.requestUpdate();
    });
    signal.throwIfAborted();
    this.onResult(withChances(review, simulated));
    await this.host.updateComplete;
    this.#showResults();
  }

  /** Leaves alone a player who has scrolled elsewhere meanwhile. */
  #showResults(): void {
    const box = this.host.querySelector('.simulation')?.getBoundingClientRect();
    if (box && box.bottom > 0 && box.top < innerHeight)
      this.host.querySelector('.candidates')?.scrollIntoView({ block: 'nearest' });
  }
}
