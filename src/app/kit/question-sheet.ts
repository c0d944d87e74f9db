import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { App } from '../app.ts';
import { Sheet } from './sheet.ts';

export interface Question {
  heading: string;
  text: string;
  yes: string;
  no: string;
}

/** Asks before something that cannot be taken back. Closing the sheet any other way is a no. */
export async function ask(app: App, question: Question): Promise<boolean> {
  const sheet = new QuestionSheet(app, question);
  await app.router.openSheet(sheet);
  return sheet.isAgreed;
}

@customElement('question-sheet')
class QuestionSheet extends Sheet {
  readonly heading: string;
  isAgreed = false;

  constructor(
    app: App,
    private readonly question: Question,
  ) {
    super(app);
    this.heading = question.heading;
  }

  protected override render(): TemplateResult {
    const { text, yes, no } = this.question;
    return html`<p class="wrap-anywhere">${text}</p>
      <div class="pair">
        <button class="primary" @click=${() => this.#answer(true)}>${yes}</button>
        <button @click=${() => this.#answer(false)}>${no}</button>
      </div>`;
  }

  #answer(isAgreed: boolean): void {
    this.isAgreed = isAgreed;
    this.close();
  }
}
