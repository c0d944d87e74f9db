import { html, nothing, type TemplateResult } from 'lit';
import { messageOf } from '../../core/messages.ts';

/** A sheet's work on a file or a text: one piece at a time, with what came of the last. */
export class Task {
  isBusy = false;
  readonly #changed: () => void;
  #status = '';
  #refusal = '';

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** `work` resolves to what should be said of it, or rejects having changed nothing. */
  async run(work: () => Promise<string>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.#refusal = '';
    this.say('Working…');
    const result = await work().catch((error: unknown) => {
      this.#refusal = messageOf(error).replace(/\.?$/, '.');
      return '';
    });
    this.isBusy = false;
    this.say(result);
  }

  say(status: string): void {
    this.#status = status;
    this.#changed();
  }

  render(): TemplateResult {
    return html`<p class="status" role="status">${this.#status}</p>
      ${this.#refusal ? html`<p class="refusal" role="alert">${this.#refusal} Nothing was changed.</p>` : nothing}`;
  }
}
