import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';

/** A live region for screen readers. */
export class Announcer {
  #line?: HTMLElement;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Each announcement is a new node, so that the same words twice are spoken twice. */
  say(text: string): void {
    this.#line = document.createElement('p');
    this.#line.textContent = text;
    this.host.requestUpdate();
  }

  render(): TemplateResult {
    return html`<div class="visually-hidden" role="status" aria-live="polite">${this.#line}</div>`;
  }
}
