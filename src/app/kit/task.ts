import { html, type TemplateResult } from 'lit';
import { Errand } from './async-action.ts';

/** An errand on a file or a text, which also says what came of it. */
export class Task {
  readonly #changed: () => void;
  readonly #errand: Errand;
  #status = '';

  constructor(changed: () => void) {
    this.#changed = changed;
    this.#errand = new Errand(changed);
  }

  get isBusy(): boolean {
    return this.#errand.isBusy;
  }

  /** `work` resolves to what should be said of it, or rejects having changed nothing. */
  run(work: () => Promise<string>): Promise<void> {
    return this.#errand.run(async () => {
      let result = '';
      this.say('Working…');
      try {
        result = await work();
      } finally {
        this.#status = result;
      }
    });
  }

  say(status: string): void {
    this.#status = status;
    this.#changed();
  }

  render(): TemplateResult {
    return html`<p class="status" role="status">${this.#status}</p>
      ${this.#errand.renderRefusal((reason) => `${reason.replace(/\.?$/, '.')} Nothing was changed.`)}`;
  }
}
