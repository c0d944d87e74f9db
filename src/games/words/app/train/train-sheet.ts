import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GameSheet } from '../../../../app/kit/sheet.ts';
import { msg } from '../../../../app/text.ts';
import { STUDY_ADDRESSES } from '../routes.ts';
import type { WordsApp } from '../words-app.ts';

@customElement('words-train-sheet')
export class TrainSheet extends GameSheet<WordsApp> {
  readonly heading = msg('Train');
  override readonly address = STUDY_ADDRESSES.train;

  protected override render(): TemplateResult {
    return html`<p>${msg('Find the plays that you missed in your own games.')}</p>`;
  }
}
