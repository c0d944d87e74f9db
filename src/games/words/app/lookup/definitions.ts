// The English definitions: their download, and how a word's are shown.
import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { onDemand } from '../../../../app/on-demand.ts';
import { explain, locale, msg, str } from '../../../../app/text.ts';
import { isCached } from '../word-lists.ts';
import {
  type Dictionary,
  DOWNLOAD_MEGABYTES,
  define,
  type Meaning,
  type PartOfSpeech,
} from './dictionary.ts';

/** How many parts of speech a brief definition has. It has one sense of each. */
const BRIEF_MEANINGS = 2;

/** Whether the player has asked for the download since the page loaded. */
let isWanted = false;

const loadDictionary = onDemand(
  async () => (await import('virtual:optional/definitions')).default,
  () => msg('The definitions could not be downloaded. Check the connection and try again.'),
);

function nameOf(partOfSpeech: PartOfSpeech): string {
  const names: Record<PartOfSpeech, string> = {
    noun: msg('noun'),
    verb: msg('verb'),
    adjective: msg('adjective'),
    adverb: msg('adverb'),
    interjection: msg('interjection'),
    other: '',
  };
  return names[partOfSpeech];
}

function renderMeaning({ partOfSpeech, senses, base }: Meaning): TemplateResult {
  const label = [nameOf(partOfSpeech), base && msg(str`a form of ${base}`)].filter(Boolean).join(', ');
  return html`<div class="meaning">
    ${label ? html`<i>${label}</i>` : nothing}
    <ol lang="en" dir="ltr">${senses.map((sense) => html`<li>${sense}</li>`)}</ol>
  </div>`;
}

export function renderDefinitionsCredit(): TemplateResult {
  return html`<small>${msg('Definitions come from WordNet, by Princeton University. Those of some short words are model-made.')}
    <a href="definitions-notices.txt" target="_blank">${msg('Notices', { desc: 'Copyright notices.' })}</a></small>`;
}

/** The definitions, for one element. They load by themselves only on a device that already has them. */
export class Definitions {
  readonly #task: Task<[], Dictionary | undefined>;

  /** `onDownload` moves the focus off the button that goes. */
  constructor(
    host: ReactiveControllerHost,
    private readonly onDownload: () => void,
  ) {
    this.#task = new Task(host, {
      args: () => [],
      task: async () => (isWanted || (await isCached('definitions')) ? loadDictionary() : undefined),
    });
  }

  get isLoaded(): boolean {
    return this.#task.value !== undefined;
  }

  /** Whether a word has more than its brief definition shows. */
  hasMore(word: string): boolean {
    return this.#meaningsOf(word).some(({ senses }, index) => senses.length > 1 || index >= BRIEF_MEANINGS);
  }

  /** Takes a word in capitals. */
  renderWord(word: string, { isBrief = false } = {}): TemplateResult {
    const all = this.#meaningsOf(word);
    const brief = all.slice(0, BRIEF_MEANINGS).map((each) => ({ ...each, senses: each.senses.slice(0, 1) }));
    const meanings = (isBrief ? brief : all).map(renderMeaning);
    const none = this.isLoaded ? html`<p>${msg('There is no definition of this word.')}</p>` : nothing;
    return html`<div class="definition ${isBrief ? 'brief' : ''}">
      <b class="headword" translate="no">${word}</b>
      ${meanings.length > 0 ? meanings : none}
    </div>`;
  }

  /** The offer of the download, its progress or its failure. */
  renderDownload(): unknown {
    const { status, error } = this.#task;
    if (this.isLoaded) return nothing;
    if (status <= TaskStatus.PENDING)
      return html`<p class="progress-note">${msg('Loading the definitions…')}</p>`;
    const size = DOWNLOAD_MEGABYTES.toLocaleString(locale(), { style: 'unit', unit: 'megabyte' });
    return html`<div class="download">
      <p>${status === TaskStatus.ERROR ? explain(error) : msg(str`Definitions are a download of ${size}, and then work offline.`)}</p>
      <button class="primary" @click=${() => this.#download()}>${msg('Download')}</button>
    </div>`;
  }

  /** For when another element may have downloaded them. */
  refresh(): void {
    if (!this.isLoaded) void this.#task.run();
  }

  #download(): void {
    isWanted = true;
    this.onDownload();
    void this.#task.run();
  }

  #meaningsOf(word: string): Meaning[] {
    return this.#task.value ? define(this.#task.value, word) : [];
  }
}
