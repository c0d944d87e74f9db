import { html, type TemplateResult } from 'lit';
import { importBackup } from '../../../app/backup/import.ts';
import { Task } from '../../../app/kit/task.ts';
import { renderFileInput } from '../../../app/kit/widgets.ts';
import { keptForVisit, loadLibrary } from '../../../app/storage/library.ts';
import { messageOf } from '../../../core/messages.ts';
import { decodeText } from '../../../core/text.ts';
import { createRecord, formatCgp, parseGcg, replay, start } from '../rules/index.ts';
import { looksLikeCgp, MAX_FILE_BYTES } from '../workshop.ts';
import { mayWatch } from './peeking.ts';
import { ReplayScreen } from './replay/replay-screen.ts';
import { StudyScreen } from './replay/study-screen.ts';
import { createSave, type Game } from './save.ts';
import { WordsSheet } from './sheet.ts';

/** The seed is fixed, so that a position is always studied alike. */
function positionIn(cgp: string): Game {
  try {
    const record = createRecord({ seed: 'study', cgp });
    return { record, state: start(record.setup) };
  } catch (error) {
    // The player gave a position, and knows of no setup's field.
    throw new Error(messageOf(error).replace(/^cgp is refused\. /, ''));
  }
}

/** Opens a game in GCG or a position in CGP, from a file or as pasted. */
export class ImportSheet extends WordsSheet {
  protected readonly heading = 'Import';
  readonly #task = new Task(() => this.update());

  protected content(): TemplateResult {
    const openText = (): unknown =>
      this.#task.run(() => this.#open(new Blob([this.dialog.querySelector('textarea')?.value ?? ''])));
    return html`<p>Review a game from a <b>GCG</b> file, or study a position in <b>CGP</b>.</p>
      <textarea rows="5" aria-label="Game or position" placeholder="Paste either here" autocapitalize="off" spellcheck="false"></textarea>
      <div class="pair">
        <button class="primary" @click=${openText}>Open</button>
        <button @click=${() => this.dialog.querySelector('input')?.click()}>Choose a file</button>
      </div>
      ${renderFileInput((file) => this.#task.run(() => this.#open(file)))}
      ${this.#task.render()}`;
  }

  async #open(file: Blob): Promise<string> {
    if (file.size > MAX_FILE_BYTES) throw new Error('It is over the limit of 1 MB.');
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = decodeText(bytes);
    if (!text.trim()) throw new Error('There is nothing to open: it is empty.');
    if (looksLikeCgp(text)) return this.#study(text);
    const { record, warnings } = parseGcg(bytes);
    const game = { record, state: replay(record) };
    // A file with a rack but no turn is only a position.
    if (record.moves.length === 0) return this.#study(formatCgp(game.state));
    if (!(await mayWatch(this.words, game))) return '';
    const status = await this.#keep(game);
    await new ReplayScreen(this.words, game, 'own', warnings).open();
    return status;
  }

  async #study(cgp: string): Promise<string> {
    await new StudyScreen(this.words, positionIn(cgp)).open();
    return '';
  }

  /** It joins the library without displacing the game in progress. */
  async #keep(game: Game): Promise<string> {
    const save = createSave(game, { link: '', began: Date.now() });
    const { saves } = await loadLibrary(this.services);
    if (saves.some(({ record }) => record === save.record)) return 'It was in Your games already.';
    return importBackup(this.services, {
      saves: [save],
      lists: [],
      aside: [],
      settings: {},
      faults: [],
    }).then(
      () => 'It is now in Your games.',
      () => {
        keptForVisit.push(save);
        return 'It could not be stored, so it is in Your games only for this visit.';
      },
    );
  }
}
