import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { App } from '../app.ts';
import { describeContents, exportBackup } from '../backup/export.ts';
import { parseBackup, readBackupFile } from '../backup/format.ts';
import { type CheckedBackup, checkBackup, importBackup } from '../backup/import.ts';
import type { BackupAttachments } from '../game.ts';
import { formatNumber } from '../kit/format.ts';
import { Sheet } from '../kit/sheet.ts';
import { AsyncAction } from '../kit/tasks.ts';
import { renderFileButton } from '../kit/widgets.ts';
import { msg, plural, str } from '../text.ts';
import { loadListings } from './listings.ts';

/** The event that the app fires once a backup has been imported. */
export const BACKUP_IMPORTED = 'backup-imported';

@customElement('backup-sheet')
export class BackupSheet extends Sheet {
  get heading(): string {
    return msg('Backup');
  }

  /** A backup that was refused for some of its games. The player may still take the others. */
  @state() private partial?: CheckedBackup;
  /** The received backup, while it waits for the player's yes. */
  @state() private offered?: CheckedBackup;
  override readonly canReopen: boolean;
  readonly #action = new AsyncAction(this);

  /** A `received` file comes from another app, or even another site, so it is imported only if the player agrees. */
  constructor(
    app: App,
    private readonly received?: File,
  ) {
    super(app);
    this.canReopen = !received;
  }

  protected override opened(): void {
    const { received } = this;
    if (!received) return;
    void this.#run(async (kinds) => {
      this.offered = await this.#check(received, kinds);
      const contents = describeContents(this.offered.saves.length, this.offered.attachments);
      return msg(str`It holds ${contents}.`, {
        desc: 'The gap is a list such as "3 games and 1 word list".',
      });
    });
  }

  protected override render(): TemplateResult {
    const { partial } = this;
    const takeRest =
      partial &&
      html`<button class="large" @click=${() => this.#run(() => this.#import(partial))}>
        ${plural(msg('Import the other {count} game | Import the other {count} games'), { count: partial.saves.length })}
      </button>`;
    return html`${this.received ? this.#renderReceived(this.received) : this.#renderExportAndImport()} ${takeRest}`;
  }

  #renderExportAndImport(): TemplateResult {
    const importFile = (file: File): unknown =>
      this.#run(async (kinds) => this.#import(await this.#check(file, kinds)));
    return html`
      <p>
        ${msg('Your games, streak, stars, puzzle drafts, word lists, recorded games and training are stored in this browser alone. A backup file keeps them safe, or takes them to another device. Importing one adds to what is here and removes nothing.')}
      </p>
      <div class="pair">
        <button class="primary" aria-disabled=${this.#action.isBusy} @click=${() => this.#run((kinds) => exportBackup(this.app, kinds))}>${msg('Export')}</button>
        ${renderFileButton(msg('Import'), this.#action, importFile)}
      </div>
      ${this.#action.renderOutcome()}
    `;
  }

  #renderReceived({ name }: File): TemplateResult {
    const { offered } = this;
    const accept = (checked: CheckedBackup): unknown => {
      this.focusHeading();
      return this.#run(() => this.#import(checked));
    };
    const choices =
      offered &&
      html`<div class="pair">
        <button class="primary" @click=${() => accept(offered)}>${msg('Import')}</button>
        <button @click=${() => this.close()}>${msg('Not now')}</button>
      </div>`;
    return html`<p class="wrap-anywhere"><b translate="no" dir="auto">${name}</b></p>
      <p>${msg('Importing a backup adds to what is on this device, and removes nothing.')}</p>
      ${this.#action.renderOutcome()} ${choices}`;
  }

  #run(work: (kinds: BackupAttachments[]) => Promise<string>): Promise<void> {
    return this.#action.run(async () => {
      this.partial = undefined;
      this.offered = undefined;
      const listed = await loadListings(this.app);
      return work(listed.flatMap(({ listing }) => listing.attachments ?? []));
    });
  }

  /** Rejects unless all of it can be imported. */
  async #check(file: File, kinds: BackupAttachments[]): Promise<CheckedBackup> {
    const backup = parseBackup(await readBackupFile(file), kinds);
    const total = formatNumber(backup.games.length);
    const onProgress = (done: number): void => {
      const number = formatNumber(done + 1);
      this.#action.reportProgress(msg(str`Checking game ${number} of ${total}…`));
    };
    const checked = await checkBackup(this.app, kinds, backup, onProgress, this.signal);
    const [error, ...others] = checked.errors;
    if (!error) return checked;
    if (checked.saves.length > 0) this.partial = checked;
    const more = plural(msg('{count} more cannot be opened. | {count} more cannot be opened.'), {
      count: others.length,
    });
    throw new Error(others.length > 0 ? `${error} ${more}` : error);
  }

  async #import(checked: CheckedBackup): Promise<string> {
    const added = await importBackup(this.app, checked);
    this.app.dispatchEvent(new Event(BACKUP_IMPORTED));
    const known = checked.saves.length - added;
    const contents = describeContents(added, checked.attachments);
    const imported = msg(str`Imported ${contents}.`, {
      desc: 'The gap is a list such as "3 games and 1 word list".',
    });
    const already = plural(
      msg('You already had {count}. | You already had {count}.', { desc: 'Counts games.' }),
      { count: known },
    );
    return known > 0 ? `${imported} ${already}` : imported;
  }
}
