import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/** A live region for screen readers. */
export class Announcer {
  readonly #host: ReactiveControllerHost;
  #text = '';
  #count = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  say(text: string): void {
    this.#text = text;
    this.#count++;
    this.#host.requestUpdate();
  }

  /** Each announcement is a new node, so that the same words twice are spoken twice. */
  render(): TemplateResult {
    return html`<div class="unseen" role="status" aria-live="polite">
      ${keyed(this.#count, html`<p>${this.#text}</p>`)}
    </div>`;
  }
}
