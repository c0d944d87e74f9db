// Lit's `Task`, for the two kinds of work that screens and sheets do.
import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { explain, msg, str } from '../text.ts';

/** A task that stops when its element leaves the page, such as a search in the worker. */
export class SearchTask<const Args extends readonly unknown[], Result> extends Task<Args, Result> {
  /** Not a `#` field, since the constructor of `Task` may call `hostConnected` before those exist. */
  private wasStopped = false;

  /** The result for the present arguments. `value` keeps the one before until a new one comes. */
  get result(): Result | undefined {
    return this.status === TaskStatus.COMPLETE ? this.value : undefined;
  }

  hostDisconnected(): void {
    this.wasStopped = this.status === TaskStatus.PENDING;
    this.abort();
  }

  hostConnected(): void {
    if (this.wasStopped) void this.run();
  }
}

/** Work that a button starts: one piece at a time, with the reason if the last one failed. */
export class AsyncAction {
  readonly #task: Task<[() => Promise<unknown>], unknown>;
  #progress = '';

  constructor(private readonly host: ReactiveControllerHost) {
    this.#task = new Task(host, { task: ([work]) => work(), autoRun: false });
  }

  get isBusy(): boolean {
    return this.#task.status === TaskStatus.PENDING;
  }

  get #error(): string | undefined {
    return this.#task.status === TaskStatus.ERROR ? explain(this.#task.error) : undefined;
  }

  /** Does nothing while earlier work is running. It never rejects. */
  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.#progress = msg('Working…');
    await this.#task.run([work]);
  }

  /** A form's `submit` listener. `field` reads one of the form's texts. */
  onSubmit(work: (field: (name: string) => string) => Promise<unknown>): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      const data = new FormData(event.target as HTMLFormElement);
      void this.run(() => work((name) => String(data.get(name) ?? '').trim()));
    };
  }

  reportProgress(text: string): void {
    this.#progress = text;
    this.host.requestUpdate();
  }

  renderError(error = this.#error): unknown {
    return error ? html`<p class="refusal" role="alert">${error}</p>` : nothing;
  }

  /** For work on a file, which resolves to a sentence about what it did, or fails having changed nothing. */
  renderOutcome(): TemplateResult {
    const status = this.#task.render({ pending: () => this.#progress, complete: (sentence) => sentence });
    const cause = this.#error?.replace(/\.?$/, '.');
    return html`<p class="status" role="status">${status}</p>
      ${this.renderError(cause && msg(str`${cause} Nothing was changed.`))}`;
  }
}
