import { html, type TemplateResult } from 'lit';
import { GameSheet } from '../../../../app/kit/sheet.ts';
import { AsyncAction } from '../../../../app/kit/tasks.ts';
import { msg } from '../../../../app/text.ts';
import { standardLexicon } from '../../lexicon.ts';
import { hasWord } from '../../rules/lexicon/index.ts';
import type { WordsApp } from '../words-app.ts';

/** The word tool. */
export class LookupSheet extends GameSheet<WordsApp> {
  readonly heading = msg('Word tool');
  override readonly address = '#/words/lookup';
  readonly #judging = new AsyncAction(this);

  protected override render(): TemplateResult {
    const judge = this.#judging.onSubmit(async (field) => {
      const lexicon = await standardLexicon();
      const stands = field('words')
        .split(/[\s,]+/)
        .every((word) => hasWord(lexicon, word));
      return stands ? msg('The play stands.') : msg('The play does not stand.');
    });
    return html`<form @submit=${judge}>
        <label>${msg('All the words of the play')} <input name="words" required /></label>
        <button>${msg('Judge', { desc: 'The part of the word tool that says whether a play stands.' })}</button>
      </form>
      ${this.#judging.renderOutcome()}`;
  }
}

customElements.define('words-lookup-sheet', LookupSheet);
