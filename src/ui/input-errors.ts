import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';

/** The errors in an element's input. Each has a source, such as an attribute, so that correcting one leaves the others. */
export class InputErrors {
  readonly #messages = new Map<string, string>();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onError: (message: string) => void,
  ) {}

  /** Sets a source's error or, without a message, removes it. `onError` is not called for one that already shows. */
  report(source: string, message?: string): void {
    if (message === this.#messages.get(source)) return;
    this.host.requestUpdate();
    this.#messages.delete(source);
    if (message === undefined) return;
    this.#messages.set(source, message);
    this.onError(message);
  }

  /** Like `report`, but calls `onError` even if the same error already shows. */
  reportAgain(source: string, message?: string): void {
    this.report(source);
    this.report(source, message);
  }

  readonly clear = (): void => {
    for (const source of this.#messages.keys()) this.report(source);
  };

  /** `dismiss` labels a button that hides them. */
  render(dismiss?: string): TemplateResult | typeof nothing {
    if (this.#messages.size === 0) return nothing;
    return html`<div class="error" part="error">
      <p role="alert" lang="en">${[...this.#messages.values()].join('\n')}</p>
      ${dismiss ? html`<button type="button" @click=${this.clear}>${dismiss}</button>` : nothing}
    </div>`;
  }
}
