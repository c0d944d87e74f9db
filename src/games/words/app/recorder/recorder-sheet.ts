import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GameSheet } from '../../../../app/kit/sheet.ts';
import { msg } from '../../../../app/text.ts';
import { EMPTY_BOARD } from '../../rules/grid.ts';
import { LAYOUTS } from '../../rules/layouts.ts';
import type { WordsApp } from '../words-app.ts';

/** Records a game that was played over the board. */
@customElement('words-recorder')
export class RecorderSheet extends GameSheet<WordsApp> {
  readonly heading = msg('Record a game');
  override readonly address = '#/words/recorder';

  protected override render(): TemplateResult {
    const theme = this.app.settings.get('theme');
    return html`<words-picture .layout=${LAYOUTS.tournament} .board=${EMPTY_BOARD} theme=${theme}></words-picture>`;
  }
}
