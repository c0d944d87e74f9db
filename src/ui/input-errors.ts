import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { type CodedMessage, englishOf, type Text } from '../core/coded-message.ts';
import { NO_TRANSLATION } from './translation.ts';

/** For an error event. Its `message` is in English, for programs. */
export type ErrorDetail = Pick<CodedMessage, 'message'> & Partial<CodedMessage>;

/** The errors in an element's input. Each has a source, such as an attribute, so that correcting one leaves the others. */
export class InputErrors {
  readonly #messages = new Map<string, Text>();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onError: (detail: ErrorDetail) => void,
  ) {}

  /** Sets a source's error or, without a message, removes it. `onError` is not called for one that already shows. */
  report(source: string, message?: Text): void {
    if (englishOf(message ?? '') === englishOf(this.#messages.get(source) ?? '')) return;
    this.host.requestUpdate();
    this.#messages.delete(source);
    if (message === undefined) return;
    this.#messages.set(source, message);
    this.onError(typeof message === 'string' ? { message } : message);
  }

  /** Like `report`, but calls `onError` even if the same error already shows. */
  reportAgain(source: string, message?: Text): void {
    this.report(source);
    this.report(source, message);
  }

  readonly clear = (): void => {
    for (const source of this.#messages.keys()) this.report(source);
  };

  /** `dismiss` labels a button that hides them. */
  render(dismiss?: string, translation = NO_TRANSLATION): TemplateResult | typeof nothing {
    if (this.#messages.size === 0) return nothing;
    const messages = [...this.#messages.values()];
    const text = messages.map(translation.grammar.text).join('\n');
    const isEnglish = text === messages.map(englishOf).join('\n');
    return html`<div class="error" part="error">
      <p role="alert" lang=${isEnglish ? 'en' : translation.locale}>${text}</p>
      ${dismiss ? html`<button type="button" @click=${this.clear}>${dismiss}</button>` : nothing}
    </div>`;
  }
}
