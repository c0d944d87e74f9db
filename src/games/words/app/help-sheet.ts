import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Sheet } from '../../../app/kit/sheet.ts';
import { msg, str } from '../../../app/text.ts';
import { DEFAULT_SET } from '../rules/tile-sets/index.ts';

/** Of a set's built-in word list. */
export function renderCredits(tiles: string = DEFAULT_SET): TemplateResult {
  const isEnglish = tiles === DEFAULT_SET;
  const source = `an-array-of-${tiles}-words`;
  const credit = isEnglish
    ? msg(
        'The built-in list is no tournament list. It comes from Sindre Sorhus’s word-list, which comes from the Letterpress list, and SCOWL says which words are common.',
      )
    : msg(
        str`The built-in list is no tournament list. It comes from Zeke Sikelianos’s ${source}, which comes from the Letterpress list.`,
      );
  const notices = isEnglish ? 'word-list-notices.txt' : `${tiles}-words-notices.txt`;
  return html`<small>${credit} <a href=${notices} target="_blank">${msg('Notices', { desc: 'Copyright notices.' })}</a></small>`;
}

@customElement('words-help-sheet')
export class HelpSheet extends Sheet {
  readonly heading = msg('How to play Words');

  protected override render(): TemplateResult {
    return html`
      <ol class="steps">
        <li>${msg(html`<b>Lay.</b> Drag tiles onto the board, or tap a tile and then a space. They must lie in one line.`)}</li>
        <li>${msg(html`<b>Join.</b> The first word covers the start space, and later ones touch a tile. Every word formed must be listed.`)}</li>
        <li>${msg(html`<b>Score.</b> Under a new tile, <b>2L</b> doubles the letter and <b>3W</b> triples the word. Seven tiles at once add 50.`)}</li>
        <li>${msg(html`<b>Stuck?</b> Under <b>More</b> you can exchange tiles, pass or get a hint. A blank is any letter, and scores nothing.`)}</li>
        <li>${msg(html`<b>Finish.</b> The game ends when the bag is empty and someone goes out, or after three scoreless turns each. Tiles left over count against you.`)}</li>
      </ol>
      <section>
        <h3>${msg('Club game')}</h3>
        <p>${msg(html`New game offers challenges and a clock. Any word can then be played, and the next player may press <b>Challenge</b> before moving. A play with an unlisted word comes off the board, and its turn is lost.`)}</p>
      </section>
      <section>
        <h3>${msg('Keyboard')}</h3>
        <p>${msg(html`On the board, the arrow keys move and a letter lays that tile; with <kbd>Shift</kbd> it lays a blank. <kbd>Space</kbd> turns between across and down, <kbd>Backspace</kbd> takes a tile back, <kbd>Enter</kbd> plays and <kbd>Esc</kbd> recalls.`)}</p>
      </section>
      <small>${msg('Words comes from Wordico.')}</small>
      ${renderCredits()}
    `;
  }
}
