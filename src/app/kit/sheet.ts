import { html, nothing, render, type TemplateResult } from 'lit';
import type { Services } from '../app.ts';
import { icon } from './icons.ts';

export const BACK_ICON = 'M15 5l-7 7 7 7';
export const PLUS_ICON = 'M12 5v14M5 12h14';
export const CROSS_ICON = 'M6 6l12 12M18 6L6 18';
export const ON_ICON = 'M9 5l7 7-7 7';

export function closeSheets(): void {
  for (const dialog of [...document.querySelectorAll('dialog')].reverse()) dialog.close();
}

/** A modal page that exists only while it is open. One opened from another lies over it. */
export abstract class Sheet {
  protected abstract readonly heading: string;
  /** `wide` has room for grids, and `screen` fills the window. */
  protected readonly size: 'narrow' | 'wide' | 'screen' = 'narrow';
  protected readonly services: Services;
  protected readonly dialog = document.createElement('dialog');
  readonly #life = new AbortController();
  readonly #isStacked = document.querySelector('dialog[open]') !== null;

  constructor(services: Services) {
    this.services = services;
  }

  /** Aborts when the sheet closes. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** The theme for any board on the sheet. */
  protected get theme(): string {
    return this.services.settings.get('theme');
  }

  async open(): Promise<void> {
    const { dialog } = this;
    await this.services.session.board.pause();
    // Opening it filled keeps its buttons from moving under a finger.
    await this.prepare();
    // A double tap asks for the same sheet twice.
    if (document.querySelector('dialog[open]:last-of-type')?.ariaLabel === this.heading) {
      this.#life.abort();
      return;
    }
    dialog.className = this.size;
    dialog.ariaLabel = this.heading;
    dialog.addEventListener(
      'click',
      (event) => event.target === dialog && this.size !== 'screen' && closeSheets(),
    );
    dialog.addEventListener('close', () => {
      this.#life.abort();
      dialog.remove();
    });
    this.update();
    document.body.append(dialog);
    dialog.showModal();
  }

  /** Opens it, and resolves when it is closed. */
  async visit(): Promise<void> {
    const closed = new Promise((resolve) => this.signal.addEventListener('abort', resolve));
    await this.open();
    await closed;
  }

  protected async prepare(): Promise<void> {}

  protected abstract content(): unknown;

  protected update(): void {
    if (!this.signal.aborted) render(this.#frame(), this.dialog);
  }

  #frame(): TemplateResult {
    const back = html`<button class="round" aria-label="Back" @click=${() => this.dialog.close()}>${icon(BACK_ICON)}</button>`;
    return html`<div class="sheet-top">
        ${this.#isStacked ? back : nothing}
        <h2 tabindex="-1" autofocus>${this.heading}</h2>
        <button class="round" aria-label="Close" @click=${closeSheets}>${icon(CROSS_ICON)}</button>
      </div>
      <div class="sheet" tabindex="0">${this.content()}</div>`;
  }
}
