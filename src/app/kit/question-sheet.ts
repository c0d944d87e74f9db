import { html, type TemplateResult } from 'lit';
import type { Services } from '../app.ts';
import { Sheet } from './sheet.ts';

export interface Question {
  heading: string;
  text: string;
  yes: string;
  no: string;
}

/** Asks before something that cannot be taken back. */
export class QuestionSheet extends Sheet {
  protected readonly heading: string;
  readonly #question: Question;

  constructor(services: Services, question: Question) {
    super(services);
    this.heading = question.heading;
    this.#question = question;
  }

  /** Closing it any other way is a no. */
  async ask(): Promise<boolean> {
    await this.visit();
    return this.dialog.returnValue === 'yes';
  }

  protected content(): TemplateResult {
    const { text, yes, no } = this.#question;
    return html`<p class="names">${text}</p>
      <form method="dialog" class="pair">
        <button class="primary" value="yes">${yes}</button>
        <button>${no}</button>
      </form>`;
  }
}
