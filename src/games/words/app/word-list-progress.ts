import { html, nothing, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { msg } from '../../../app/text.ts';
import type { ListReading } from '../rules/lexicon/custom-lexicon.ts';
import type { ReadingChoices } from '../rules/lexicon/read-words.ts';
import type { ListFileReader } from './word-lists.ts';

/** Most lists are read sooner than this, and a bar would only flicker. */
const BAR_DELAY_MS = 300;

/** Reads a list's file for a sheet, with a progress bar and a Cancel button. A new reading cancels the one before. */
export class ListProgress implements ReactiveController {
  #running?: AbortController;
  #isShown = false;
  /** From 0 to 1. A large file takes seconds to decode, before any progress is known. */
  #done?: number;

  constructor(private readonly host: ReactiveControllerHost & { focus(): void }) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#running?.abort();
  }

  /** Resolves to nothing if it is cancelled. */
  async read(reader: ListFileReader, choices: ReadingChoices): Promise<ListReading | undefined> {
    this.#running?.abort();
    const running = new AbortController();
    this.#running = running;
    this.#done = undefined;
    const timer = setTimeout(() => this.#setShown(true), BAR_DELAY_MS);
    try {
      return await reader(choices, running.signal, (done) => {
        this.#done = done;
        this.host.requestUpdate();
      });
    } catch (error) {
      if (running.signal.aborted) return undefined;
      throw error;
    } finally {
      clearTimeout(timer);
      this.#setShown(false);
    }
  }

  render(): unknown {
    if (!this.#isShown) return nothing;
    const cancel = (): void => {
      this.#running?.abort();
      this.host.focus();
    };
    return html`<div class="list-progress">
      <progress aria-label=${msg('Reading the list')} value=${this.#done ?? nothing}></progress>
      <button @click=${cancel}>${msg('Cancel')}</button>
    </div>`;
  }

  #setShown(isShown: boolean): void {
    this.#isShown = isShown;
    this.host.requestUpdate();
  }
}
