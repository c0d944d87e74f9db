import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { formatNumber } from '../../../app/kit/format.ts';
import { GameSheet } from '../../../app/kit/sheet.ts';
import { explain, msg, plural, str } from '../../../app/text.ts';
import { SIZE } from '../rules/grid.ts';
import type { ListReading } from '../rules/lexicon/custom-lexicon.ts';
import type { Lexicon } from '../rules/lexicon/index.ts';
import {
  type Fault,
  type Group,
  OPTIONAL_KINDS,
  type OptionalKind,
  USUALLY_LEFT_OUT,
} from '../rules/lexicon/list-report.ts';
import type { ReadingChoices } from '../rules/lexicon/read-words.ts';
import type { SetName } from '../rules/tile-sets/index.ts';
import { labelOfSet } from './names.ts';
import { ListProgress } from './word-list-progress.ts';
import { type ListFileReader, nameOfList } from './word-lists.ts';
import type { WordsApp } from './words-app.ts';

const encodings = (): [label: string, name: string][] => [
  ['', msg('Best guess')],
  ['windows-1252', msg('Western (Windows-1252)')],
  ['iso-8859-15', msg('Western (ISO 8859-15)')],
  ['macintosh', msg('Western (Mac Roman)')],
  ['windows-1250', msg('Central European (Windows-1250)')],
  ['iso-8859-2', msg('Central European (ISO 8859-2)')],
  ['windows-1257', msg('Baltic (Windows-1257)')],
  ['windows-1254', msg('Turkish (Windows-1254)')],
  ['windows-1251', msg('Cyrillic (Windows-1251)')],
  ['koi8-r', msg('Cyrillic (KOI8-R)')],
  ['windows-1253', msg('Greek (Windows-1253)')],
  ['windows-1255', msg('Hebrew (Windows-1255)')],
  ['windows-1256', msg('Arabic (Windows-1256)')],
  ['utf-8', msg('Unicode (UTF-8)')],
];

const kindNames = (): Record<OptionalKind, string> => ({
  accented: msg('Words that lose their accents'),
  otherAccent: msg('Words with an accent that has no tile, written without it'),
  spelledOut: msg('Words with ß or œ spelled out'),
  name: msg('Names and abbreviations'),
  total: msg('A closing row of totals'),
});

const faultNames = (): [Fault, string][] => [
  ['unreadable', msg('Letters that could not be read')],
  ['otherCharacter', msg('Characters other than A to Z')],
  ['noTile', msg('Characters that have no tile')],
  ['long', msg(str`More than ${SIZE} letters`)],
  ['short', msg('Only one letter')],
  ['heading', msg('Headings')],
  ['comment', msg('Comments')],
  ['noWord', msg('Rows without a word')],
];

export const countWords = (count: number): string => plural(msg('{count} word | {count} words'), { count });

const LONGEST_EXAMPLE = 24;

function shorten(text: string): string {
  return text.length > LONGEST_EXAMPLE ? `${text.slice(0, LONGEST_EXAMPLE)}…` : text;
}

function renderExamples(examples: string[], count: number): TemplateResult {
  return html`<small translate="no" dir="auto">${examples.join(', ')}${count > examples.length ? ', …' : ''}</small>`;
}

function renderFault(label: string, { count, examples }: Group): TemplateResult {
  const shown = examples.map(({ entry: whole, line }) => {
    const entry = shorten(whole);
    return msg(str`${entry} (line\u00a0${line})`);
  });
  return html`<div class="line"><span>${label} ${renderExamples(shown, count)}</span> <b>${formatNumber(count)}</b></div>`;
}

function renderSection(heading: string, lines: TemplateResult[]): unknown {
  return lines.length > 0
    ? html`<section><h3>${heading}</h3><div class="card">${lines}</div></section>`
    : nothing;
}

/** Whether the preview has any control that would change the words. */
export function offersChoices({ groups, encodingSamples }: ListReading): boolean {
  return encodingSamples.length > 0 || OPTIONAL_KINDS.some((kind) => groups[kind]);
}

interface PreviewOptions {
  /** Only this list can be added. */
  wantedId?: string;
  /** Whether the player may read the file with the set that it seems to be for. */
  canChangeTiles?: boolean;
}

/** Shows what a file gives, starting from its usual reading. Resolves to the list if the player adds it. */
export async function previewList(
  words: WordsApp,
  read: ListFileReader,
  usual: ListReading,
  options: PreviewOptions,
): Promise<Lexicon | undefined> {
  const sheet = new WordListPreviewSheet(words, read, usual, options);
  await words.app.router.openSheet(sheet);
  return sheet.added;
}

@customElement('words-list-preview-sheet')
class WordListPreviewSheet extends GameSheet<WordsApp> {
  readonly heading = msg('Add this list?');
  added?: Lexicon;
  /** The last reading that was finished, and the choices that gave it. */
  @state() private shown: { reading: ListReading; choices: ReadingChoices; error?: unknown };
  /** The choices that the file is being read with. */
  @state() private pending?: ReadingChoices;
  readonly #progress = new ListProgress(this);

  constructor(
    words: WordsApp,
    private readonly read: ListFileReader,
    usual: ListReading,
    private readonly options: PreviewOptions,
  ) {
    super(words);
    this.shown = { reading: usual, choices: { tiles: usual.lexicon.tiles } };
  }

  get #choices(): ReadingChoices {
    return this.pending ?? this.shown.choices;
  }

  protected override render(): TemplateResult {
    const { lexicon, someWords, groups, notes, encodingSamples, likelyTiles } = this.shown.reading;
    const refusal = this.pending ? undefined : this.#refusal();
    const canAdd = !this.pending && !refusal;
    const choices = OPTIONAL_KINDS.flatMap((kind) =>
      groups[kind] ? this.#renderChoice(kind, groups[kind]) : [],
    );
    const faults = faultNames().flatMap(([fault, label]) =>
      groups[fault] ? renderFault(label, groups[fault]) : [],
    );
    const language = labelOfSet(lexicon.tiles);
    return html`<div class="list-preview">
      <div role="status">
        <b translate="no">${nameOfList(lexicon.id)}</b>
        ${lexicon.tiles ? html`<small>${msg(str`Tiles: ${language}`)}</small>` : nothing}
        <p class="count">${this.pending ? msg('Reading…') : countWords(lexicon.size)}</p>
        ${renderExamples(someWords, lexicon.size)}
      </div>
      ${likelyTiles && !this.options.wantedId ? this.#renderLikelySet(likelyTiles) : nothing}
      ${encodingSamples.length > 0 ? this.#renderEncoding(encodingSamples) : nothing}
      ${refusal ? html`<p class="refusal" role="alert">${refusal}</p>` : nothing}
      ${notes.map((note) => html`<p>${explain(note)}</p>`)}
      ${renderSection(msg('Include'), choices)}
      ${renderSection(msg('Left out'), faults)}
      <div class="pinned">
        ${this.#progress.render()}
        <button class="primary large" aria-disabled=${!canAdd} @click=${() => canAdd && this.#add(lexicon)}>${msg('Add the list')}</button>
      </div>
    </div>`;
  }

  /** Cancelling it puts the choices back. */
  async #reread(change: ReadingChoices): Promise<void> {
    const choices = { ...this.#choices, ...change };
    this.pending = choices;
    try {
      const reading = await this.#progress.read(this.read, choices);
      if (reading) this.shown = { reading, choices };
    } catch (error) {
      this.shown = { ...this.shown, choices, error };
    }
    if (this.pending === choices) this.pending = undefined;
  }

  #refusal(): string | undefined {
    const { reading, error } = this.shown;
    const { wantedId = reading.lexicon.id } = this.options;
    if (error) return explain(error);
    if (wantedId === reading.lexicon.id) return reading.refusal && explain(reading.refusal);
    return msg(
      'Read this way, the file has other words than this game’s list. Make the choices that the list was added with.',
    );
  }

  #renderLikelySet(tiles: SetName): TemplateResult {
    const language = labelOfSet(tiles);
    const change = (): void => {
      this.focusHeading();
      void this.#reread({ tiles });
    };
    return html`<div class="card advice">
      <p class="warning">${msg(str`This list seems to be in another language: ${language}. The chosen tiles leave out or misspell some of its words.`)}</p>
      ${this.options.canChangeTiles ? html`<button @click=${change}>${msg(str`Switch the tiles to ${language}`)}</button>` : nothing}
    </div>`;
  }

  #renderEncoding(samples: string[]): TemplateResult {
    const choose = ({ target }: Event): unknown =>
      this.#reread({ encoding: (target as HTMLSelectElement).value || undefined });
    const { encoding = '' } = this.#choices;
    return html`<div class="card advice">
      <p class="warning">${msg('This file is not saved as UTF-8, so its letters may be misread. Choose the encoding that makes these look right:')}</p>
      <b translate="no" dir="auto">${samples.map(shorten).join(', ')}</b>
      <select aria-label=${msg('Encoding')} @change=${choose}>
        ${encodings().map(([label, name]) => html`<option value=${label} .selected=${live(label === encoding)}>${name}</option>`)}
      </select>
    </div>`;
  }

  #renderChoice(kind: OptionalKind, { count, examples }: Group): TemplateResult {
    const { leaveOut = USUALLY_LEFT_OUT } = this.#choices;
    const isLeftOut = leaveOut.includes(kind);
    const flip = (): unknown =>
      this.#reread({
        leaveOut: isLeftOut ? leaveOut.filter((other) => other !== kind) : [...leaveOut, kind],
      });
    const shown = examples.map(({ entry, word }) =>
      entry.toLowerCase() === word?.toLowerCase() ? entry : `${entry}\u00a0→ ${word}`,
    );
    return html`<label class="line">
      <span>${kindNames()[kind]}&nbsp;(${formatNumber(count)}) ${renderExamples(shown, count)}</span>
      <input type="checkbox" role="switch" .checked=${live(!isLeftOut)} @change=${flip} />
    </label>`;
  }

  #add(lexicon: Lexicon): void {
    this.added = lexicon;
    this.close();
  }
}
