import { html, nothing } from 'lit';
import { messageOf } from '../../core/messages.ts';

/** A sheet's work: one piece at a time, with the reason if the last one failed. */
export class Errand {
  isBusy = false;
  readonly #changed: () => void;
  #refusal = '';

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.#refusal = '';
    this.#changed();
    await work().catch((error: unknown) => {
      this.#refusal = messageOf(error);
    });
    this.isBusy = false;
    this.#changed();
  }

  renderRefusal(reword = (reason: string): string => reason): unknown {
    return this.#refusal ? html`<p class="refusal" role="alert">${reword(this.#refusal)}</p>` : nothing;
  }
}
