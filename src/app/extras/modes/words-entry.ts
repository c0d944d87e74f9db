import { html, type TemplateResult } from 'lit';
import { icon } from '../../icon.ts';
import type { Save } from '../../save.ts';
import type { Services } from '../../services.ts';
import { withWords } from '../load-words.ts';
import { PLUS_ICON } from '../sheet.ts';
import { ABOUT } from './about.ts';

const NEW_GAME = 'New game of Words';

/** The mode sheet's way to the other game. */
export function renderWordsEntry(services: Services, saves: Save[]): TemplateResult {
  const underWay = saves.filter(({ game, over }) => game === 'words' && !over).length;
  return html`<ul class="modes"><li>
    <button aria-current=${services.words !== undefined} @click=${() => withWords(services, (words) => words.play())}>
      <span class="letters" aria-hidden="true">${[...'WORD'].map((letter) => html`<i>${letter}</i>`)}</span>
      <span>
        <b>Words</b> <em>${underWay > 0 ? `${underWay} under way` : 'Crossword'}</em>
        <small>${ABOUT.words}</small>
      </span>
    </button>
    <button class="more" aria-label=${NEW_GAME} title=${NEW_GAME} @click=${() => withWords(services, (words) => words.chooseGame())}>
      ${icon(PLUS_ICON)}
    </button>
  </li></ul>`;
}
