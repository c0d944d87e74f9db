import { Task, TaskStatus } from '@lit/task';
import { html, nothing, render, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ask } from '../../../../app/kit/question-sheet.ts';
import { GameSheet } from '../../../../app/kit/sheet.ts';
import { explain, msg, plural, str } from '../../../../app/text.ts';
import { today } from '../../../../ui/today.ts';
import type { WordsApp } from '../words-app.ts';
import type { Exercise } from './positions.ts';
import { type Outcome, reschedule } from './schedule.ts';
import { requireList } from './search-game.ts';
import { Solver } from './solver.ts';
import { recordOutcome, removeExercise } from './training.ts';

/** A few positions, one after another. It closes after the last. */
@customElement('words-train-session')
export class SessionSheet extends GameSheet<WordsApp> {
  readonly heading = msg('Train');
  override readonly size = 'full';
  // Its positions are no longer due.
  override readonly canReopen = false;
  @state() private index = 0;
  /** Why the last answer or removal is not stored. */
  @state() private storageError?: string;
  readonly #solver: Task<readonly [number], Solver> = new Task(this, {
    args: () => [this.index] as const,
    task: () => this.#setUp(this.#exercise),
  });
  /** What was last given the focus. */
  #focused?: HTMLElement;

  constructor(
    words: WordsApp,
    private readonly exercises: Exercise[],
    private readonly onOutcome: (outcome: Outcome) => void,
  ) {
    super(words);
  }

  get #exercise(): Exercise {
    return this.exercises[this.index] as Exercise;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#solver.value?.stop();
  }

  protected override opened(): void {
    this.requestUpdate();
  }

  /** The board takes the focus when it comes, and Next once the board has no more use for it. */
  protected override updated(): void {
    const board = this.#solver.value?.board;
    const target = this.querySelector<HTMLElement>('.primary') ?? board;
    if (!this.dialog.open || target === this.#focused) return;
    this.#focused = target;
    void Promise.resolve(board?.ready).then(() => target?.focus());
  }

  protected override render(): unknown {
    const solver = this.#solver.value;
    if (this.#solver.status === TaskStatus.ERROR)
      return html`<div class="panel">
        <p class="refusal" role="alert">${explain(this.#solver.error)}</p>
        ${this.#renderWayOn()}
      </div>`;
    if (!solver) return html`<p class="status" role="status">${msg('Working…')}</p>`;
    this.app.settings.applyTo(solver.board);
    render(this.#renderPanels(solver), solver.board);
    return solver.board;
  }

  #renderPanels(solver: Solver): TemplateResult {
    const [number, total] = [this.exercises.indexOf(solver.exercise) + 1, this.exercises.length];
    const controls = html`<div slot="controls" class="panel">${solver.renderPlays()}${this.#renderWayOn()}</div>`;
    return html`<words-hud slot="panel" for="training"></words-hud>
      <div slot="panel" class="panel training-task">
        <p aria-live="polite">
          <small>${msg(str`Position ${number} of ${total}.`)} ${solver.isDone ? this.#describeReturn(solver) : nothing}</small>
          ${solver.renderCaption()}
        </p>
        ${solver.isDone ? nothing : html`<div class="row training-help">${solver.renderHelp()}</div>`}
        ${solver.renderError()}
        ${this.storageError ? html`<p class="refusal" role="alert">${this.storageError}</p>` : nothing}
      </div>
      ${solver.isDone ? controls : nothing}`;
  }

  #describeReturn({ exercise, outcome = 'wrong' }: Solver): string {
    const count = reschedule(exercise, outcome, today()).interval;
    return count === 1
      ? msg('It returns tomorrow.')
      : plural(msg('It returns in {count} day. | It returns in {count} days.'), { count });
  }

  #renderWayOn(): TemplateResult {
    const isLast = this.index === this.exercises.length - 1;
    return html`<div class="row">
      <button @click=${() => this.#remove()}>${msg('Remove', { id: 'train-remove', desc: 'Takes a position out of training.' })}</button>
      <button class="primary grow" @click=${() => this.#goOn()}>
        ${isLast ? msg('Finish', { desc: 'Ends a training session.' }) : msg('Next position')}
      </button>
    </div>`;
  }

  async #setUp(exercise: Exercise): Promise<Solver> {
    this.#solver.value?.stop();
    return new Solver(this, exercise, await requireList(exercise.lexicon), (outcome) => {
      this.onOutcome(outcome);
      void this.#store(recordOutcome(exercise, outcome));
    });
  }

  async #store(writing: Promise<void>): Promise<void> {
    this.storageError = await writing.then(() => undefined, explain);
  }

  /** A position's buttons stay while the next one's word list loads, and must not skip that one. */
  #goOn(): void {
    if (this.#solver.status === TaskStatus.PENDING) return;
    if (this.index + 1 < this.exercises.length) this.index++;
    else this.close();
  }

  async #remove(): Promise<void> {
    if (this.#solver.status === TaskStatus.PENDING) return;
    const isAgreed = await ask(this.app, {
      heading: msg('Remove this position?'),
      text: msg('It will not come back.'),
      yes: msg('Remove', { id: 'train-remove', desc: 'Takes a position out of training.' }),
      no: msg('Keep it'),
    });
    if (!isAgreed) return;
    await this.#store(removeExercise(this.#exercise));
    this.#goOn();
  }
}
