// Files that come from outside the app: opened with it on a computer, or shared to it on a phone.
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { decodeText } from '../../core/decode-text.ts';
import { quote } from '../../core/error-messages.ts';
import type { App } from '../app.ts';
import { isGzipped } from '../backup/format.ts';
import type { FileImporter } from '../game.ts';
import { Sheet } from '../kit/sheet.ts';
import { renderModeEntry } from '../kit/widgets.ts';
import { takeShare } from '../share-target.ts';
import { explain, msg, str } from '../text.ts';
import { BackupSheet } from './backup-sheet.ts';
import { loadListings } from './listings.ts';

declare global {
  interface Window {
    /** Only in Chromium on a computer. */
    launchQueue?: {
      setConsumer(consume: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
    };
  }
}

/** Enough to tell what a file is, however large it may be. */
const START_BYTES = 16_000;

type Source = Pick<FileSystemFileHandle, 'name' | 'getFile'>;
type Importable = { file: File; importer: FileImporter };
type Received = Importable | { refusal: string };

/** Opens the share that the address names or, if it names none, the files that the app was launched with. */
export async function openReceivedFiles(app: App, hash: string): Promise<void> {
  const [, , shareId] = hash.split('/');
  if (shareId) return openShare(app, shareId);
  // Chromium before 146 delivers the files again after a reload. By then the address has changed, so nothing listens.
  window.launchQueue?.setConsumer(({ files }) => app.runOrNotify(() => openFiles(app, files)));
}

async function openShare(app: App, id: string): Promise<void> {
  const share = await takeShare(id);
  if ('error' in share) return show(app, [{ refusal: explain(share.error) }]);
  const sources = share.files.map((file) => ({ name: file.name, getFile: async () => file }));
  if (sources.length > 0) return openFiles(app, sources);
  // Some apps share a game as a message.
  const { text } = share;
  const importer = (await loadImporters(app)).find((each) => each.recognises(text.slice(0, START_BYTES)));
  const start = quote(text);
  const refusal = text
    ? msg(str`You shared the text ${start}, with no file.`)
    : msg('No file came with the share.');
  return show(app, [importer ? { file: new File([text], msg('The shared text')), importer } : { refusal }]);
}

async function openFiles(app: App, sources: readonly Source[]): Promise<void> {
  if (sources.length === 0) return;
  const importers = await loadImporters(app);
  const unreadable = ({ name }: Source): Received => ({ refusal: msg(str`${name} could not be read.`) });
  const received = sources.map((source) => identify(source, importers).catch(() => unreadable(source)));
  return show(app, await Promise.all(received));
}

/** The one for backups is first. */
async function loadImporters(app: App): Promise<[FileImporter, ...FileImporter[]]> {
  const backups: FileImporter = {
    description: msg('A backup'),
    fileName: /\.json$/i,
    recognises: (start) => /^\s*\{\s*"|"app":\s*"tileturn"/.test(start),
    open: async (file) => void BackupSheet.open(app, file),
  };
  return [backups, ...(await loadListings(app)).flatMap(({ listing }) => listing.importer ?? [])];
}

/** Content counts before a name, and a type not at all, since phones make both up. */
async function identify(source: Source, importers: [FileImporter, ...FileImporter[]]): Promise<Received> {
  const file = await source.getFile();
  const { name } = file;
  const bytes = new Uint8Array(await file.slice(0, START_BYTES).arrayBuffer());
  if (bytes.length === 0) return { refusal: msg(str`${name} is empty.`) };
  const start = decodeText(bytes);
  const [backups] = importers;
  const importer = isGzipped(bytes)
    ? backups
    : (importers.find((each) => each.recognises(start)) ??
      importers.find((each) => each.fileName.test(name)));
  return importer ? { file, importer } : { refusal: msg(str`${name} is neither a game nor a backup.`) };
}

/** A single file that can be imported needs no list. */
async function show(app: App, received: Received[]): Promise<void> {
  const [first, second] = received;
  if (first && !second && 'file' in first) await first.importer.open(first.file);
  else void ReceivedFilesSheet.open(app, received);
}

@customElement('received-files-sheet')
class ReceivedFilesSheet extends Sheet {
  readonly heading: string;
  @state() private visited: File[] = [];
  readonly #importable: Importable[];
  readonly #refusals: string[];

  constructor(app: App, received: Received[]) {
    super(app);
    this.#importable = received.filter((each) => 'file' in each);
    this.#refusals = received.flatMap((each) => ('refusal' in each ? each.refusal : []));
    this.heading = this.#importable.length > 0 ? msg('Choose a file') : msg('Nothing to open');
  }

  protected override render(): TemplateResult {
    const refusals = this.#refusals.map((refusal) => html`<p class="refusal">${refusal}</p>`);
    if (this.#importable.length === 0) {
      return html`${refusals}
        <p>${msg('Tileturn opens its own backups, and games in GCG files. Nothing was changed.')}</p>
        <button class="primary large" @click=${() => this.close()}>${msg('OK')}</button>`;
    }
    return html`<p>${msg('Open them one at a time. Back returns to this list.')}</p>
      <ul class="modes wrap-anywhere">${this.#importable.map((each) => this.#renderFile(each))}</ul>
      ${refusals}`;
  }

  #renderFile({ file, importer }: Importable): TemplateResult {
    return renderModeEntry({
      name: file.name,
      status: this.visited.includes(file) ? msg('Opened') : undefined,
      about: importer.description,
      isCurrent: false,
      choose: () => {
        this.visited = [...this.visited, file];
        return importer.open(file);
      },
    });
  }
}
