import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ask } from '../../../app/kit/question-sheet.ts';
import { GameSheet } from '../../../app/kit/sheet.ts';
import { AsyncAction } from '../../../app/kit/tasks.ts';
import { renderFileButton } from '../../../app/kit/widgets.ts';
import { loadAllSaves } from '../../../app/storage/all-saves.ts';
import { type OpenedFile, openFile } from '../rules/open-file.ts';
import { MAX_FILE_BYTES } from '../rules/text-lines.ts';
import { WordsReplaySheet } from './replay/replay-sheet.ts';
import { renderWarningList } from './replay/review-board.ts';
import { StudySheet } from './replay/study-sheet.ts';
import { askBeforeRevealing, findRevealed } from './reveal-warning.ts';
import { createSave, type PlayedGame } from './save.ts';
import type { WordsApp } from './words-app.ts';

/** Opens a game in GCG or a position in CGP, from a file or as pasted. */
@customElement('words-import-sheet')
export class ImportSheet extends GameSheet<WordsApp> {
  readonly heading = 'Import';
  /** About the file that was opened last. */
  @state() private warnings: string[] = [];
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
    const open = (file: Blob): unknown => this.#action.run(() => this.#open(file));
    return html`<p>Review a game from a <b>GCG</b> file, or study a position in <b>CGP</b>.</p>
      <textarea rows="5" aria-label="Game or position" placeholder="Paste either here" autocapitalize="off" spellcheck="false"></textarea>
      <div class="pair">
        <button class="primary" @click=${() => open(new Blob([this.querySelector('textarea')?.value ?? '']))}>Open</button>
        ${renderFileButton('Choose a file', this.#action, open)}
      </div>
      ${this.#action.renderOutcome()}
      ${this.warnings.length > 0 ? html`<div class="warnings">${renderWarningList(this.warnings)}</div>` : nothing}`;
  }

  async #open(file: Blob): Promise<string> {
    this.warnings = [];
    if (file.size > MAX_FILE_BYTES) throw new Error('It is over the limit of 1 MB.');
    const opened = openFile(new Uint8Array(await file.arrayBuffer()));
    const { record, warnings } = opened;
    if (!(await this.#confirm(opened))) return '';
    this.warnings = warnings;
    if (record.moves.length === 0) {
      void StudySheet.open(this.game, opened);
      return '';
    }
    const status = await this.#keep(opened);
    if (this.isConnected) void WordsReplaySheet.open(this.game, opened, { warnings });
    return status;
  }

  /** A position that was copied from the board has only the rack that was on screen. */
  async #confirm(opened: OpenedFile): Promise<boolean> {
    const { format, otherRules } = opened;
    const question = {
      heading: 'Another kind of game',
      text: [...otherRules, 'Its recorded scores are kept, but plays are rated by Words’ own rules.'].join(
        '\n\n',
      ),
      yes: 'Open anyway',
      no: 'Not now',
    };
    if (otherRules.length > 0 && !(await ask(this.app, question))) return false;
    return format === 'cgp' || askBeforeRevealing(this.game, await findRevealed(this.game, opened));
  }

  /** It joins Your games without displacing the game in progress. */
  async #keep(game: PlayedGame): Promise<string> {
    const save = createSave(game, { link: '', began: Date.now() });
    const { saves } = await loadAllSaves(this.app);
    if (saves.some(({ record }) => record === save.record)) return 'It was in Your games already.';
    this.app.store.add(save);
    this.game.session.autosave.hold(save);
    if (await this.app.store.isStored(save)) return 'It is now in Your games.';
    return 'It is in Your games, but storage has refused it so far, so keep the file.';
  }
}
