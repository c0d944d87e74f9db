import { html, type TemplateResult } from 'lit';
import type { Services } from '../app.ts';
import { exportBackup } from '../backup/export.ts';
import { parseBackup } from '../backup/format.ts';
import { type Checked, checkBackup, importBackup } from '../backup/import.ts';
import { readBackupFile } from '../backup/read-file.ts';
import { counted, formatNumber } from '../kit/format.ts';
import { Sheet } from '../kit/sheet.ts';
import { Task } from '../kit/task.ts';
import { renderFileInput } from '../kit/widgets.ts';

export class BackupSheet extends Sheet {
  protected readonly heading = 'Backup';
  readonly #onImport: () => unknown;
  readonly #task = new Task(() => this.update());
  /** A backup that was refused for some of its games. The player may still take the others. */
  #partial?: Checked;

  constructor(services: Services, onImport: () => unknown) {
    super(services);
    this.#onImport = onImport;
  }

  protected content(): TemplateResult {
    const partial = this.#partial;
    const choose = (): unknown => this.#task.isBusy || this.dialog.querySelector('input')?.click();
    const takeRest =
      partial &&
      html`<button class="broad" @click=${() => this.#attempt(() => this.#import(partial))}>
        Import the other ${counted(partial.saves.length, 'game')}
      </button>`;
    return html`
      <p>
        Your games, streak, stars and word lists are stored in this browser alone. A backup file keeps them safe, or takes them to
        another device. Importing one adds to what is here and removes nothing.
      </p>
      <div class="pair">
        <button class="primary" aria-disabled=${this.#task.isBusy} @click=${() => this.#attempt(() => exportBackup(this.services))}>Export</button>
        <button aria-disabled=${this.#task.isBusy} @click=${choose}>Import</button>
      </div>
      ${renderFileInput((file) => this.#attempt(() => this.#read(file)))}
      ${this.#task.render()}
      ${takeRest}
    `;
  }

  #attempt(work: () => Promise<string>): Promise<void> {
    return this.#task.run(() => {
      this.#partial = undefined;
      return work();
    });
  }

  async #read(file: File): Promise<string> {
    const backup = parseBackup(await readBackupFile(file));
    const total = formatNumber(backup.games.length);
    const onProgress = (done: number): void =>
      this.#task.say(`Checking game ${formatNumber(done + 1)} of ${total}…`);
    const checked = await checkBackup(this.services, backup, onProgress, this.signal);
    const [fault, ...others] = checked.faults;
    if (!fault) return this.#import(checked);
    if (checked.saves.length > 0) this.#partial = checked;
    throw new Error(
      others.length > 0 ? `${fault} ${formatNumber(others.length)} more cannot be opened.` : fault,
    );
  }

  async #import(checked: Checked): Promise<string> {
    const added = await importBackup(this.services, checked);
    await this.#onImport();
    const held = checked.saves.length - added;
    const andLists = checked.lists.length > 0 ? ` and ${counted(checked.lists.length, 'word list')}` : '';
    return `Imported ${counted(added, 'game')}${andLists}.${held > 0 ? ` You already had ${formatNumber(held)}.` : ''}`;
  }
}
