import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';

/** What is wrong with an element's input, by its source, so that correcting one fault hides no other. */
export class Faults {
  readonly #host: ReactiveControllerHost;
  readonly #announce: (message: string) => void;
  readonly #messages = new Map<string, string>();

  constructor(host: ReactiveControllerHost, announce: (message: string) => void) {
    this.#host = host;
    this.#announce = announce;
  }

  /** Without a message, the source is right again. A fault that is already showing is not announced twice. */
  report(source: string, message?: string): void {
    if (message === this.#messages.get(source)) return;
    this.#host.requestUpdate();
    this.#messages.delete(source);
    if (message === undefined) return;
    this.#messages.set(source, message);
    this.#announce(message);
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
