import { html, nothing, type TemplateResult } from 'lit';
import { messageOf } from '../../../core/messages.ts';
import type { Services } from '../../services.ts';
import { counted, formatNumber } from '../numbers.ts';
import { Sheet } from '../sheet.ts';
import { exportBackup } from './export.ts';
import { parseBackup } from './format.ts';
import { type Checked, checkBackup, importBackup } from './import.ts';
import { readBackupFile } from './read-file.ts';

export class BackupSheet extends Sheet {
  protected readonly heading = 'Backup';
  readonly #onImport: () => unknown;
  #status = '';
  #refusal = '';
  #isBusy = false;
  /** A backup that was refused for some of its games. The player may still take the others. */
  #partial?: Checked;

  constructor(services: Services, onImport: () => unknown) {
    super(services);
    this.#onImport = onImport;
  }

  protected content(): TemplateResult {
    const partial = this.#partial;
    const choose = (): unknown => this.#isBusy || this.dialog.querySelector('input')?.click();
    const takeRest =
      partial &&
      html`<button class="broad" @click=${() => this.#attempt(() => this.#import(partial))}>
        Import the other ${counted(partial.saves.length, 'game')}
      </button>`;
    return html`
      <p>
        Your games, streak and stars are stored in this browser alone. A backup file keeps them safe, or takes them to
        another device. Importing one adds to what is here and removes nothing.
      </p>
      <div class="pair">
        <button class="primary" aria-disabled=${this.#isBusy} @click=${() => this.#attempt(() => exportBackup(this.services))}>Export</button>
        <button aria-disabled=${this.#isBusy} @click=${choose}>Import</button>
      </div>
      <input type="file" hidden @change=${(event: Event) => this.#onFile(event.target as HTMLInputElement)} />
      <p class="status" role="status">${this.#status}</p>
      ${this.#refusal ? html`<p class="refusal" role="alert">${this.#refusal} Nothing was changed.</p>` : nothing}
      ${takeRest}
    `;
  }

  #onFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Lets the same file be chosen again.
    input.value = '';
    if (file) void this.#attempt(() => this.#read(file));
  }

  async #attempt(work: () => Promise<string>): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#refusal = '';
    this.#partial = undefined;
    this.#say('Working…');
    const result = await work().catch((error: unknown) => {
      this.#refusal = messageOf(error).replace(/\.?$/, '.');
      return '';
    });
    this.#isBusy = false;
    this.#say(result);
  }

  async #read(file: File): Promise<string> {
    const backup = parseBackup(await readBackupFile(file));
    const total = formatNumber(backup.games.length);
    const onProgress = (done: number): void =>
      this.#say(`Checking game ${formatNumber(done + 1)} of ${total}…`);
    const checked = await checkBackup(backup, onProgress, this.signal);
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
    return `Imported ${counted(added, 'game')}.${held > 0 ? ` You already had ${formatNumber(held)}.` : ''}`;
  }

  #say(status: string): void {
    this.#status = status;
    this.update();
  }
}
