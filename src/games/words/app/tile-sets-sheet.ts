import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ask, type Question } from '../../../app/kit/question-sheet.ts';
import { GameSheet } from '../../../app/kit/sheet.ts';
import { AsyncAction } from '../../../app/kit/tasks.ts';
import { renderFileButton } from '../../../app/kit/widgets.ts';
import { msg, plural } from '../../../app/text.ts';
import { decodeText } from '../../../core/decode-text.ts';
import { listTiles, newestListOf, readTileSet, SET_NAMES, tileSetOf } from '../rules/tile-sets/index.ts';
import { checkTableSize } from '../rules/tile-sets/table.ts';
import { labelOfSet } from './names.ts';
import { ownTileSets } from './word-lists.ts';
import type { WordsApp } from './words-app.ts';

const EXAMPLE = 'A, 12, 1\nCH, 1, 5\n?, 2, 0';

/** Without a header that it knows, the table's reader cannot tell counts from values. The player can. */
function questionAbout(tiles: string): Question {
  const { label, count, value } = listTiles(tiles).reduce((most, tile) =>
    tile.count > most.count ? tile : most,
  );
  const total = tileSetOf({ tiles }).all.length;
  return {
    heading: msg('Use these tiles?'),
    text: plural(
      msg(
        'The set has {total} tiles. The commonest is {label}, with a count of {count} and a value of {value}. If that is the wrong way round, put the counts before the values in your table.',
      ),
      { total, label, count, value },
    ),
    yes: msg('Use them'),
    no: msg('Cancel'),
  };
}

/** Chooses the tile set for a new game, or loads the player's own. */
@customElement('words-tile-sets-sheet')
export class TileSetsSheet extends GameSheet<WordsApp> {
  readonly heading = msg('Language of the tiles');
  // Its choice goes to the sheet that opened it, which may have closed since.
  override readonly canReopen = false;
  protected override readonly data = this.load(ownTileSets);
  readonly #action = new AsyncAction(this);

  constructor(
    words: WordsApp,
    private readonly chosen: string,
    private readonly onChoice: (tiles: string) => unknown,
  ) {
    super(words);
  }

  protected override render(): TemplateResult {
    const action = this.#action;
    const sets = [...new Set([...SET_NAMES, ...(this.data.value ?? []), this.chosen])];
    const hasList = (tiles: string): boolean => newestListOf(tileSetOf({ tiles })) !== undefined;
    return html`${this.#renderGroup(msg('With a built-in word list'), sets.filter(hasList))}
      ${this.#renderGroup(
        msg('With your own word list'),
        sets.filter((tiles) => !hasList(tiles)),
        msg('Tileturn has no word list for these. To play, you add one from a file.'),
      )}
      <section class="own-tiles">
        <h3>${msg('Other tiles')}</h3>
        <p>${msg('Load a table with a line for each tile: its letter, how many there are, and its value. A spreadsheet can save one as CSV.')}</p>
        <pre translate="no" dir="ltr">${EXAMPLE}</pre>
        ${renderFileButton(msg('Load a tile set'), action, (file) => action.run(() => this.#load(file)), 'large')}
        ${action.renderOutcome()}
      </section>`;
  }

  /** On a phone, a refusal comes below the bottom of the screen. */
  protected override updated(): void {
    this.querySelector('.refusal')?.scrollIntoView({ block: 'nearest' });
  }

  #renderGroup(heading: string, sets: string[], about?: string): TemplateResult {
    const renderSet = (tiles: string): TemplateResult =>
      html`<li>
        <button aria-current=${tiles === this.chosen} @click=${() => this.#choose(tiles)}>${labelOfSet(tiles)}</button>
      </li>`;
    return html`<section>
      <h3>${heading}</h3>
      ${about ? html`<small>${about}</small>` : nothing}
      <ul class="modes tile-sets">${sets.map(renderSet)}</ul>
    </section>`;
  }

  async #choose(tiles: string): Promise<void> {
    await this.onChoice(tiles);
    this.close();
  }

  async #load(file: File): Promise<void> {
    checkTableSize(file.size);
    const { id } = readTileSet(decodeText(new Uint8Array(await file.arrayBuffer())));
    if (await ask(this.app, questionAbout(id))) await this.#choose(id);
  }
}
