// A word list as people save one: a word on each line, perhaps numbered, quoted or followed by anything else.

import { type CodedMessage, coded } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import type { Work } from '../../../../core/pausable-work.ts';
import { SIZE } from '../grid.ts';
import { atLine, lineError } from '../text-lines.ts';
import { type HasTiles, type SetName, tileSetOf } from '../tile-sets/index.ts';
import { EntrySample, likelySet } from './likely-set.ts';
import { formatOf, type ListFormat, type Row, rowsOf } from './list-format.ts';
import {
  addToGroup,
  countIn,
  explainFirst,
  type Fault,
  type Groups,
  MOST_EXAMPLES,
  type OptionalKind,
  UNPLAYABLE,
  USUALLY_LEFT_OUT,
} from './list-report.ts';
import { readText, UNREADABLE } from './list-text.ts';
import { BATCH } from './paths.ts';
import { BEYOND_ASCII, Speller } from './spelling.ts';

/** A file with more unplayable entries than this for each word is something other than a list. */
const MOST_UNPLAYABLE_PER_WORD = 10;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const NOT_TEXT = /[\0-\x08\x0e-\x19\x1b-\x1f]/;
const HAS_CONTENT = /[\p{L}\p{N}\ufffd]/u;
/** Letters that need no tidying, which wide ones do. */
const LETTERS_ALONE = /^[^\P{L}\uff01-\uff5e]+$/u;
/** Bullets, quotes, empty columns and a line's number, and then the entry, up to whatever may follow it. */
const ENTRY = /^[\s"'‘“«[(*•·–—,;|-]*(?:\d+["']?[\s.):,;|]+["'‘“]?)*([^\s,;:=|/([–—]*)/;
/** Closing quotes, and the marks that lists put on some words. */
const TRAILING = /["'’”»\]).…!?*+#$%^&~]+$/;

export interface ReadingChoices extends HasTiles {
  /** A label that `TextDecoder` knows, for a file that is not Unicode. */
  encoding?: string;
  leaveOut?: readonly OptionalKind[];
}

export interface ListReport {
  groups: Groups;
  /** Sentences on how the file was read. */
  notes: CodedMessage[];
  /** The first words whose letters depend on the encoding, as they were read. A Unicode file has none. */
  encodingSamples: string[];
  /** The built-in set that the list seems to be for, if the chosen one loses or misspells many of its words. */
  likelyTiles?: SetName;
  /** Why the file cannot be a word list, if it cannot. */
  refusal?: CodedMessage;
}

function firstBeyondAscii(text: string): string {
  return text.split(/[\t ,;|"]/).find((word) => BEYOND_ASCII.test(word)) ?? text;
}

/** The entry that a row begins with, and what follows it. Wide letters and invisible characters make no difference. */
function split(text: string, speller: Speller): [entry: string, rest: string] {
  if (LETTERS_ALONE.test(text)) return [text, ''];
  const row = speller
    .tidy(text)
    .replace(/[\uff01-\uff5e]+/g, (wide) => wide.normalize('NFKD'))
    .replace(/[\p{Cf}\p{Me}\p{Variation_Selector}]/gu, '')
    .trim();
  const [start = '', entry = ''] = ENTRY.exec(row) ?? [];
  return [entry.replace(TRAILING, '') || row, row.slice(start.length)];
}

function notesOn(format: ListFormat): CodedMessage[] {
  switch (format.reads) {
    case 'first':
      return [];
    case 'column':
      return [
        coded('list-column-read', 'The column {name} was read.', {
          name: quote(format.name.trim().replaceAll('"', '')),
        }),
      ];
    case 'all':
      return [
        coded(
          'list-all-read',
          'Every word on each line was read. If some are definitions, begin the file with a line of column names, such as "word,definition".',
        ),
      ];
    case 'stems':
      return [
        coded(
          'list-of-stems',
          'This is a Hunspell dictionary (.dic), which lists only stems. Plurals and other forms come from the rules in its .aff file, so most will be missing. Use a list that spells out every form.',
        ),
      ];
  }
}

function noteOnRest({ line, text }: Row, word: string, format: ListFormat): CodedMessage {
  const values = { word, text: quote(text.trim()), line };
  return format.reads === 'all'
    ? coded(
        'list-definitions-cut',
        'Only the first word of a line with a definition was read, such as {word} from {text} on line {line}. To add the others, give each a line.',
        values,
      )
    : coded(
        'list-lines-cut',
        'Only the first word of each line was read, such as {word} from {text} on line {line}. To add the others, give each a line.',
        values,
      );
}

/** Sorts a list's rows into its words and the groups of its report. */
class ListReader {
  readonly #groups: Groups = {};
  readonly #sample = new EntrySample();
  #playable = 0;
  #kept = 0;
  #shortened?: CodedMessage;

  constructor(
    private readonly format: ListFormat,
    private readonly speller: Speller,
    private readonly leaveOut: readonly OptionalKind[],
  ) {}

  /** Gives the tiles of the row's word, if it has one that is kept. */
  read(row: Row): string | undefined {
    const { speller } = this;
    const { line, text, ignored } = row;
    if (ignored) return void addToGroup(this.#groups, ignored, { line, entry: text.trim() });
    const [entry, rest] = split(text, speller);
    this.#sample.add(entry);
    const spelled = speller.spell(entry);
    const exact = speller.set.tilesOfWord(spelled);
    const word = exact !== undefined || speller.isEnglish ? spelled : speller.dropAccents(spelled);
    const tiles = exact ?? speller.set.tilesOfWord(word);
    if (!tiles || tiles.length < 2 || tiles.length > SIZE)
      return void addToGroup(this.#groups, this.#faultOf(word, tiles), { line, entry });

    const kinds: OptionalKind[] = row.isTotals
      ? ['total']
      : exact
        ? this.#kindsOf(entry, word)
        : ['otherAccent'];
    for (const kind of kinds) addToGroup(this.#groups, kind, { line, entry, word });
    const isLeftOut = kinds.some((kind) => this.leaveOut.includes(kind));
    if (exact || !isLeftOut) this.#playable++;
    if (isLeftOut) return undefined;
    this.#kept++;
    if (this.format.reads !== 'stems' && /\p{L}/u.test(rest))
      this.#shortened ??= noteOnRest(row, word, this.format);
    return tiles;
  }

  report(): Omit<ListReport, 'encodingSamples'> {
    const { name, ...others } = this.#groups;
    // Capitals mark names only where most entries have none.
    const hasNames = 2 * (name?.count ?? 0) <= this.#playable || this.leaveOut.includes('name');
    return {
      groups: hasNames ? this.#groups : others,
      notes: [...notesOn(this.format), ...(this.#shortened ? [this.#shortened] : [])],
      likelyTiles: likelySet(this.#sample.entries, this.speller.set),
      refusal: this.#refusal(),
    };
  }

  #faultOf(word: string, tiles?: string): Fault {
    if (tiles !== undefined) return tiles.length > SIZE ? 'long' : 'short';
    if (word.includes(UNREADABLE)) return 'unreadable';
    return this.speller.isEnglish ? 'otherCharacter' : 'noTile';
  }

  #kindsOf(entry: string, word: string): OptionalKind[] {
    const { set } = this.speller;
    // Every German noun begins with a capital.
    const telling = set.id === 'german' ? entry.slice(1) : entry;
    const kinds: OptionalKind[] = telling === telling.toLowerCase() ? [] : ['name'];
    if (!BEYOND_ASCII.test(entry)) return kinds;
    if (word !== set.inCapitals(entry) && this.speller.losesAccent(entry)) kinds.push('accented');
    if (/[ßẞœŒ]/.test(entry) && !/[ẞŒ]/.test(word)) kinds.push('spelledOut');
    return kinds;
  }

  #refusal(): CodedMessage | undefined {
    const faults = UNPLAYABLE.filter((fault) => fault !== 'otherAccent' || this.leaveOut.includes(fault));
    const cause = explainFirst(this.#groups, faults);
    if (cause && countIn(this.#groups, faults) > MOST_UNPLAYABLE_PER_WORD * this.#playable)
      return coded(
        'list-unplayable',
        '{cause} A word list needs a word of 2 to {most} letters on each line.',
        { cause, most: SIZE },
      );
    if (this.#playable === 0) return atLine(1, coded('list-empty', 'the file has no words.'));
    return this.#kept === 0 ? coded('list-all-left-out', 'Every word is left out.') : undefined;
  }
}

/** Gives `onWord` each word's tiles, in the file's order. Throws only if the file is too large or is not text. */
export function* readWords(
  file: Uint8Array,
  { tiles, encoding, leaveOut = USUALLY_LEFT_OUT }: ReadingChoices,
  onWord: (tiles: string) => void,
): Work<ListReport> {
  const speller = new Speller(tileSetOf({ tiles }));
  const { text, isUnicode, markMisread } = yield* readText(file, speller.set, encoding);
  const format = formatOf(text, speller);
  const reader = new ListReader(format, speller, leaveOut);
  const encodingSamples = new Set<string>();
  let count = 0;
  for (const row of rowsOf(text, format, speller)) {
    if (++count % BATCH === 0) yield row.index / text.length;
    if (NOT_TEXT.test(row.text))
      throw lineError(
        row.line,
        coded('list-not-text', 'this is not text. Save the list as a plain text file.'),
      );
    if (!HAS_CONTENT.test(row.text)) continue;
    if (!isUnicode && !row.ignored && BEYOND_ASCII.test(row.text)) {
      if (encodingSamples.size < MOST_EXAMPLES) encodingSamples.add(firstBeyondAscii(row.text));
      row.text = markMisread?.(row.text) ?? row.text;
    }
    const word = reader.read(row);
    if (word) onWord(word);
  }
  return { encodingSamples: [...encodingSamples], ...reader.report() };
}
