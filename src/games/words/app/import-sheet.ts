import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ask } from '../../../app/kit/question-sheet.ts';
import { GameSheet } from '../../../app/kit/sheet.ts';
import { AsyncAction } from '../../../app/kit/tasks.ts';
import { renderFileButton } from '../../../app/kit/widgets.ts';
import { explain, msg, str } from '../../../app/text.ts';
import type { CodedMessage } from '../../../core/coded-message.ts';
import { candidatesIn } from '../rules/file-set.ts';
import { type OpenedFile, openFile } from '../rules/open-file.ts';
import { MAX_FILE_BYTES } from '../rules/text-lines.ts';
import { DEFAULT_SET, SET_NAMES, tileSetOf } from '../rules/tile-sets/index.ts';
import { askBeforeRevealing, findRevealed } from './fair-play.ts';
import { keepImport } from './keep-import.ts';
import { labelOfSet } from './names.ts';
import { PositionSheet } from './replay/position-sheet.ts';
import { WordsReplaySheet } from './replay/replay-sheet.ts';
import { renderWarningList } from './replay/review-board.ts';
import { ownTileSets } from './word-lists.ts';
import type { WordsApp } from './words-app.ts';

/** Opens a game in GCG or a position in CGP, from a file or as pasted. */
@customElement('words-import-sheet')
export class ImportSheet extends GameSheet<WordsApp> {
  readonly heading = msg('Import', {
    id: 'import-sheet',
    desc: 'The heading of the sheet that opens a game file.',
  });
  /** About the file that was opened last. */
  @state() private warnings: CodedMessage[] = [];
  /** A file that is waiting for the player to say which of these sets it is in. */
  @state() private unclear?: { file: Blob; candidates: string[] };
  /** Without a choice, the file decides. */
  #tiles?: string;
  protected override readonly data = this.load(ownTileSets);
  override readonly canReopen: boolean;
  readonly #action = new AsyncAction(this);

  /** A `received` file, from another app, is opened at once. */
  constructor(
    words: WordsApp,
    private readonly received?: File,
  ) {
    super(words);
    this.canReopen = !received;
  }

  protected override opened(): void {
    const { received } = this;
    if (received) void this.#action.run(() => this.#open(received));
  }

  protected override render(): TemplateResult {
    const open = (file: Blob): unknown => this.#action.run(() => this.#open(file, this.#tiles));
    return html`<p>${msg(html`Review a game from a <b>GCG</b> file, or study a position in <b>CGP</b>.`)}</p>
      <textarea rows="5" dir="auto" aria-label=${msg('Game or position')} placeholder=${msg('Paste either here')} autocapitalize="off" spellcheck="false"></textarea>
      ${this.#renderTiles()}
      <div class="pair">
        <button class="primary" @click=${() => open(new Blob([this.querySelector('textarea')?.value ?? '']))}>${msg('Open', { desc: 'Button: opens a game.' })}</button>
        ${renderFileButton(msg('Choose a file'), this.#action, open)}
      </div>
      ${this.#action.renderOutcome()}
      ${this.#renderCandidates()}
      ${this.warnings.length > 0 ? html`<div class="warnings">${renderWarningList(this.warnings)}</div>` : nothing}`;
  }

  #renderTiles(): TemplateResult {
    const choose = ({ target }: Event): void => {
      this.#tiles = (target as HTMLSelectElement).value || undefined;
    };
    const sets = [...SET_NAMES, ...(this.data.value ?? [])];
    return html`<div class="line">
      <label for="import-tiles">${msg('Tiles')}</label>
      <select id="import-tiles" @change=${choose}>
        <option value="">${msg('From the file')}</option>
        ${sets.map((tiles) => html`<option value=${tiles}>${labelOfSet(tiles)}</option>`)}
      </select>
    </div>`;
  }

  #renderCandidates(): unknown {
    if (!this.unclear) return nothing;
    const { file, candidates } = this.unclear;
    const choose = (tiles: string): void => {
      this.focusHeading();
      void this.#action.run(() => this.#open(file, tiles));
    };
    return html`<div class="row tile-candidates" role="group" aria-label=${msg('Tiles')}>
      ${candidates.map((tiles) => html`<button class="grow" @click=${() => choose(tiles)}>${labelOfSet(tiles)}</button>`)}
    </div>`;
  }

  /** Resolves to what the sheet then says. */
  async #open(file: Blob, tiles?: string): Promise<string> {
    this.warnings = [];
    this.unclear = undefined;
    if (file.size > MAX_FILE_BYTES) throw new Error(msg('It is over the limit of 1 MB.'));
    try {
      return await this.#show(openFile(new Uint8Array(await file.arrayBuffer()), { tiles }));
    } catch (error) {
      const candidates = candidatesIn(error);
      if (candidates.length === 0) throw error;
      this.unclear = { file, candidates };
      return msg('The file does not name its tiles. Which was it played with?');
    }
  }

  async #show(opened: OpenedFile): Promise<string> {
    const { record, state, warnings, isGuessed } = opened;
    if (!(await this.#confirm(opened))) return '';
    this.warnings = warnings;
    const set = labelOfSet(state.tiles);
    const isSurprising = isGuessed && tileSetOf(state).id !== DEFAULT_SET;
    const guess = isSurprising
      ? msg(str`The file does not name its tiles. The set that fits is: ${set}.`)
      : '';
    if (record.moves.length === 0) {
      void PositionSheet.open(this.game, opened);
      return guess;
    }
    const status = await keepImport(this.game, opened, Date.now());
    if (this.isConnected) void WordsReplaySheet.open(this.game, opened, { warnings });
    return `${status} ${guess}`.trim();
  }

  /** A position that was copied from the board has only the rack that was on screen. */
  async #confirm(opened: OpenedFile): Promise<boolean> {
    const { format, otherRules } = opened;
    const question = {
      heading: msg('Another kind of game'),
      text: [
        ...otherRules.map(explain),
        msg('Its recorded scores are kept, but plays are rated by Words’ own rules.'),
      ].join('\n\n'),
      yes: msg('Open anyway'),
      no: msg('Not now'),
    };
    if (otherRules.length > 0 && !(await ask(this.app, question))) return false;
    return format === 'cgp' || askBeforeRevealing(this.game, await findRevealed(this.game, opened));
  }
}
