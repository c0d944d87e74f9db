import { html, nothing, type TemplateResult } from 'lit';
import { msg } from './text.ts';

interface Notice {
  text: string;
  action?: { label: string; run(): void };
  /** The label of the button that closes it. By default it is Later if there is an action, and otherwise OK. */
  dismissal?: string;
}

/** Messages that wait for the player, shown one at a time. They neither cover the board nor move it. */
export class Notices {
  readonly #waiting = new Map<string, Notice | (() => Notice)>();

  constructor(private readonly onChange: () => void) {}

  /** Replaces any notice on the same topic. A function is called at each render, so it follows the language. */
  show(topic: string, notice: Notice | (() => Notice)): void {
    // A map keeps a key's first position, and the last entry is the one shown.
    this.#waiting.delete(topic);
    this.#waiting.set(topic, notice);
    this.onChange();
  }

  textOf(topic: string): string | undefined {
    const notice = this.#waiting.get(topic);
    return (typeof notice === 'function' ? notice() : notice)?.text;
  }

  hide(topic: string): void {
    this.#waiting.delete(topic);
    this.onChange();
  }

  /** `onDismiss` moves the focus off the button that goes. */
  render(onDismiss: () => void): TemplateResult {
    const latest = [...this.#waiting].at(-1);
    return html`<div class="notices" role="status">${latest ? this.#renderNotice(...latest, onDismiss) : nothing}</div>`;
  }

  #renderNotice(topic: string, notice: Notice | (() => Notice), onDismiss: () => void): TemplateResult {
    const { text, action, dismissal } = typeof notice === 'function' ? notice() : notice;
    const dismiss = (): void => {
      this.hide(topic);
      onDismiss();
    };
    return html`<div class="notice" data-topic=${topic}>
      <p>${text}</p>
      <div>
        ${action ? html`<button class="primary" @click=${action.run}>${action.label}</button>` : nothing}
        <button @click=${dismiss}>${dismissal ?? (action ? msg('Later') : msg('OK'))}</button>
      </div>
    </div>`;
  }
}
