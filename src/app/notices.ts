import { html, nothing, type TemplateResult } from 'lit';

export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

/** Messages that wait for the player, shown one at a time. They never cover the board. */
export class Notices {
  readonly #onChange: () => void;
  readonly #waiting = new Map<string, Notice>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isEmpty(): boolean {
    return this.#waiting.size === 0;
  }

  /** Replaces any notice on the same topic. */
  show(topic: string, notice: Notice): void {
    this.#waiting.set(topic, notice);
    this.#onChange();
  }

  render(): TemplateResult {
    const latest = [...this.#waiting].at(-1);
    return html`<div role="status">${latest ? this.#renderNotice(...latest) : nothing}</div>`;
  }

  #renderNotice(topic: string, { text, action }: Notice): TemplateResult {
    const dismiss = (): void => {
      this.#waiting.delete(topic);
      this.#onChange();
    };
    return html`<div class="notice">
      <p>${text}</p>
      ${action ? html`<button class="primary" @click=${action.run}>${action.label}</button>` : nothing}
      <button @click=${dismiss}>${action ? 'Later' : 'OK'}</button>
    </div>`;
  }
}
