import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { fileStamp, formatNumber } from '../../../../app/kit/format.ts';
import { ask } from '../../../../app/kit/question-sheet.ts';
import { adoptStyles, GameSheet } from '../../../../app/kit/sheet.ts';
import { AsyncAction } from '../../../../app/kit/tasks.ts';
import { download, renderSwitch } from '../../../../app/kit/widgets.ts';
import { loadSaves, uncheckedRecordOf } from '../../../../app/storage/all-saves.ts';
import { deleteSaves } from '../../../../app/storage/delete-game.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import { hasFinished } from '../../rules/ending.ts';
import { importGcg } from '../../rules/gcg/index.ts';
import { formatRecord, parseRecord, replay } from '../../rules/index.ts';
import { LONGEST_NAME } from '../../rules/players.ts';
import { formatRows } from '../../rules/recorder/export.ts';
import type { Row } from '../../rules/recorder/score-sheet.ts';
import { SET_NAMES, tileSetOf } from '../../rules/tile-sets/index.ts';
import { renderLayouts, renderSelect } from '../board-form.ts';
import { keepImport } from '../keep-import.ts';
import { labelOfSet } from '../names.ts';
import { WordsReplaySheet } from '../replay/replay-sheet.ts';
import { STUDY_ADDRESSES } from '../routes.ts';
import type { PlayedGame } from '../save.ts';
import { SAVE_FORMAT } from '../save-format.ts';
import { ownTileSets } from '../word-lists.ts';
import type { WordsApp } from '../words-app.ts';
import { cursorOf, MoveForm } from './move-form.ts';
import { renderMoveList } from './move-list.ts';
import styles from './recorder.css?inline';
import './recorder-board.ts';
import type { BoardContents } from './recorder-board.ts';
import { RecordingEditor } from './recording-editor.ts';
import { isStored } from './recordings.ts';
import { namesIn, RecordingsSheet } from './recordings-sheet.ts';

adoptStyles(styles);

const isImported = (save: Save): boolean => 'gcg' in Object(uncheckedRecordOf(save)?.setup);
const isFinished = ({ record }: Save): boolean => hasFinished(replay(parseRecord(record)));

/** Records a game that was played over the board. */
@customElement('words-recorder')
export class RecorderSheet extends GameSheet<WordsApp> {
  readonly heading = msg('Record a game');
  override readonly size = 'full';
  override readonly address = STUDY_ADDRESSES.recorder;
  protected override readonly data = this.load(ownTileSets);
  readonly #editor = new RecordingEditor(() => this.requestUpdate());
  readonly #form = new MoveForm(this, this.#editor);
  readonly #action = new AsyncAction(this);
  /** What became of the copy in Your games, and the rows that it was made from. */
  #kept?: { status: string; rows: readonly Row[] };
  #rowsShown = 0;

  constructor(words: WordsApp) {
    super(words);
    this.listen(window, 'storage', () => this.#editor.refresh());
  }

  protected override opened(): void {
    this.#showLastMove();
  }

  protected override render(): TemplateResult {
    const { recording, preview, rows, index } = this.#editor;
    const names = namesIn(recording);
    const contents: BoardContents = {
      ...preview.before,
      log: rows.slice(0, index).flatMap(({ turns }) => turns),
      laid: preview.laid,
      cursor: cursorOf(preview),
    };
    const corrected = recording.change?.isInsert === false ? index : undefined;
    return html`<div class="recorder">
      ${this.#renderPlayers()}
      <words-recorder-board theme=${this.theme} .contents=${contents} .onChoose=${(cell: number) => this.#form.chooseCell(cell)}></words-recorder-board>
      <div class="entry">${this.#renderNotices()} ${this.#form.render(preview, names)} ${this.#renderChangeButtons()}</div>
      ${renderMoveList(rows, names, corrected, (chosen) => this.#correct(chosen))}
      <div class="finish">${this.#renderActions()} ${this.#renderSettings()}</div>
    </div>`;
  }

  protected override updated(): void {
    const { length } = this.#editor.rows;
    if (length > this.#rowsShown) this.#showLastMove();
    this.#rowsShown = length;
  }

  /** The list scrolls by itself only beside the board. */
  #showLastMove(): void {
    const list = this.querySelector('.recorded-moves');
    list?.scrollTo(0, list.scrollHeight);
  }

  #renderPlayers(): TemplateResult {
    const { recording, end } = this.#editor;
    const rename = (seat: number, { target }: Event): void => {
      const [first = '', second = ''] = recording.names.with(seat, (target as HTMLInputElement).value);
      this.#editor.update({ names: [first, second] });
    };
    const players = namesIn({ names: ['', ''] }).map(
      (standIn, seat) => html`<div>
        <input
          type="text"
          dir="auto"
          aria-label=${seat === 0 ? msg('Who went first') : msg('Who went second')}
          placeholder=${standIn}
          maxlength=${LONGEST_NAME}
          autocomplete="off"
          autocapitalize="words"
          spellcheck="false"
          .value=${live(recording.names[seat] ?? '')}
          @input=${(event: Event) => rename(seat, event)}
        />
        <b dir="ltr">${formatNumber(end.scores[seat] ?? 0)}</b>
      </div>`,
    );
    return html`<div class="recorded-players" role="group" aria-label=${msg('Players')}>${players}</div>`;
  }

  #renderChangeButtons(): unknown {
    const editor = this.#editor;
    const { change } = editor.recording;
    if (!change) return nothing;
    const insert = async (): Promise<void> => {
      if (!(await this.#mayDropChange())) return;
      editor.insertBefore(change.index);
      await this.#form.focus('move');
    };
    const leave = (work: () => void): void => {
      work();
      this.#form.focusTitle();
    };
    return html`<div class="row recorder-actions">
      <button @click=${() => leave(() => editor.cancelChange())}>${msg('Cancel')}</button>
      <button ?hidden=${change.isInsert} @click=${insert}>${msg('Insert before')}</button>
      <button ?hidden=${change.isInsert} @click=${() => leave(() => editor.delete(change.index))}>${msg('Delete')}</button>
    </div>`;
  }

  #renderNotices(): TemplateResult {
    const editor = this.#editor;
    const { rows, deleted, recording } = editor;
    const faulty = [...rows.keys()].filter((index) => rows[index]?.fault);
    const [first = 0] = faulty;
    const undo = (): void => {
      editor.undoDelete();
      this.#form.focusTitle();
    };
    const deletion =
      deleted &&
      html`<div class="notice">
        <p>${msg(str`Deleted move ${deleted.index + 1}.`)}</p>
        <button @click=${undo}>${msg('Undo')}</button>
      </div>`;
    const faults = html`<div class="notice faulty">
      <p>${plural(msg('{count} move no longer fits. | {count} moves no longer fit.'), { count: faulty.length })}</p>
      <button @click=${() => this.#correct(first)}>${msg(str`Correct move ${first + 1}`)}</button>
    </div>`;
    return html`<div class="recorder-notices" role="status">${recording.change ? nothing : [deletion, faulty.length > 0 ? faults : nothing]}</div>
      ${isStored(recording) ? nothing : html`<p class="refusal" role="alert">${msg('This browser’s storage is full or blocked. Download the game before you close this page.')}</p>`}`;
  }

  #renderActions(): TemplateResult {
    const { rows, end } = this.#editor;
    const isEmpty = rows.length === 0;
    const review = (_: string, game: PlayedGame): unknown => WordsReplaySheet.open(this.game, game, {});
    const save = (file: string): void =>
      download(`words-${fileStamp()}.gcg`, file, 'application/octet-stream');
    return html`<div class="row recorder-actions">
        <button class=${end.isSettled ? 'primary' : ''} aria-disabled=${isEmpty} @click=${() => this.#export(review)}>${msg('Review')}</button>
        <button aria-disabled=${isEmpty} @click=${() => this.#export(save)}>${msg('Download GCG')}</button>
        <button @click=${() => RecordingsSheet.open(this.app, this.#editor)}>${msg('Recordings')}</button>
      </div>
      <p class="status" role="status">${this.#kept?.rows === rows ? this.#kept.status : nothing}</p>
      ${this.#action.renderError()}`;
  }

  #renderSettings(): TemplateResult {
    const editor = this.#editor;
    const { tiles, layout, leftovers } = editor.recording;
    const sets = new Set([...SET_NAMES, ...(this.data.value ?? []), tiles]);
    const choices = [...sets].map((set) => [set, labelOfSet(set)] as const);
    const isDoubled = leftovers === 'doubled';
    return html`<details>
      <summary>${msg('Tiles, board and leftovers')}</summary>
      ${renderSelect('recorded-tiles', msg('Tiles'), choices, tiles, (chosen) => editor.update({ tiles: chosen }))}
      ${renderLayouts(layout, this.theme, (chosen) => editor.update({ layout: chosen.layout ?? layout }))}
      ${renderSwitch(msg('Count leftovers twice for the player who goes out'), isDoubled, () => editor.update({ leftovers: isDoubled ? 'moved' : 'doubled' }))}
    </details>`;
  }

  #mayDropChange(): Promise<boolean> | boolean {
    if (!this.#editor.hasUnsavedChange) return true;
    return ask(this.app, {
      heading: msg('Drop this change?'),
      text: msg(str`What you typed for move ${this.#editor.index + 1} has not been saved.`),
      yes: msg('Drop it'),
      no: msg('Keep it'),
      prefersNo: true,
    });
  }

  async #correct(index: number): Promise<void> {
    if (!(await this.#mayDropChange())) return;
    this.#editor.correct(index);
    await this.updateComplete;
    this.scrollTo(0, 0);
    await this.#form.focus('move');
  }

  /** The rows before the first that does not fit, if the player agrees to leave out the rest. */
  async #rowsToExport(): Promise<readonly Row[]> {
    const { rows } = this.#editor;
    const count = rows.findIndex(({ fault }) => fault);
    if (count < 0) return rows;
    if (count === 0) throw new Error(msg('The first move does not fit. Correct it first.'));
    const isAgreed = await ask(this.app, {
      heading: msg('Use part of the game?'),
      text: msg(
        str`Move ${count + 1} does not fit, so only the moves before it can be used. The recording keeps them all.`,
      ),
      yes: msg('Use that part'),
      no: msg('Not now'),
    });
    return isAgreed ? rows.slice(0, count) : [];
  }

  /** Gives `use` the game as a file and as an import of that file, which also joins Your games. */
  #export(use: (file: string, game: PlayedGame) => unknown): Promise<void> {
    return this.#action.run(async () => {
      const { recording, rows } = this.#editor;
      const [first, ...others] = await this.#rowsToExport();
      if (!first) return;
      const file = formatRows([first, ...others], namesIn(recording));
      const game = importGcg(file, tileSetOf(recording));
      void use(file, game);
      this.#kept = { rows, status: await this.#keep(game, recording.began, others.length + 1 < rows.length) };
    });
  }

  /** It replaces the copy from before the latest corrections, once it is safely stored itself. */
  async #keep(game: PlayedGame, began: number, isPart: boolean): Promise<string> {
    const { app } = this;
    const record = formatRecord(game.record);
    // The list hides a copy that differs from another only in its names or racks.
    const saves = [...(await loadSaves(app, SAVE_FORMAT.id)), ...(await app.store.list()).saves];
    const outdated = saves.filter(
      (save) => save.began === began && isImported(save) && save.record !== record,
    );
    const wouldLoseMoves = isPart
      ? outdated.length > 0
      : !hasFinished(game.state) && outdated.some(isFinished);
    if (wouldLoseMoves) return msg('Your games keeps its earlier copy, since this is only part of the game.');

    const status = await keepImport(this.game, game, began);
    const isSafe = (await app.store.list()).saves.some((save) => save.record === record);
    if (isSafe && outdated.length > 0) await deleteSaves(app, new Set(outdated.map(({ id }) => id)));
    return status;
  }
}
