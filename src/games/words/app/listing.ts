import { html, nothing, type TemplateResult } from 'lit';
import type { Services } from '../../../app/app.ts';
import { icon } from '../../../app/kit/icons.ts';
import { PLUS_ICON } from '../../../app/kit/sheet.ts';
import type { Save } from '../../../app/storage/save.ts';
import { ABOUT } from '../../turn/app/mode-entries.ts';
import { withWords, wordsIfLoaded } from './load.ts';

const NEW_GAME = 'New game of Words';

const GLOBE = 'M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18';

function renderOnlineEntry(services: Services, isCurrent: boolean): TemplateResult {
  const turns = wordsIfLoaded()?.turnsWaiting ?? 0;
  const open = (): unknown => withWords(services, async (words) => (await words.lobby()).openHome());
  return html`<li><button aria-current=${isCurrent} @click=${open}>
    <span class="globe">${icon(GLOBE)}</span>
    <span>
      <b>Words online</b> ${turns > 0 ? html`<em>Your turn in ${turns}</em>` : nothing}
      <small>Invite friends, and play live or over days.</small>
    </span>
  </button></li>`;
}

/** The mode sheet's way to the other game. */
export function renderWordsEntry(services: Services, saves: Save[], offersOnline: boolean): TemplateResult {
  const underWay = saves.filter(({ game, over }) => game === 'words' && !over).length;
  const isOnline = services.words?.hash.startsWith('#/words/online/') ?? false;
  return html`<ul class="modes"><li>
    <button aria-current=${services.words !== undefined && !isOnline} @click=${() => withWords(services, (words) => words.play())}>
      <span class="letters" aria-hidden="true">${[...'WORD'].map((letter) => html`<i>${letter}</i>`)}</span>
      <span>
        <b>Words</b> <em>${underWay > 0 ? `${underWay} under way` : 'Crossword'}</em>
        <small>${ABOUT.words}</small>
      </span>
    </button>
    <button class="more" aria-label=${NEW_GAME} title=${NEW_GAME} @click=${() => withWords(services, (words) => words.chooseGame())}>
      ${icon(PLUS_ICON)}
    </button>
  </li>${offersOnline ? renderOnlineEntry(services, isOnline) : nothing}</ul>`;
}
