// The public reader of word lists, which puts into sentences what the app shows in a preview.
import { errorFrom } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { finish } from '../../../../core/pausable-work.ts';
import { nameOfSet, type SetName, tileSetOf } from '../tile-sets/index.ts';
import { checkOptions } from './build.ts';
import { countIn, type Example, explainFirst, type Groups, IGNORED, UNPLAYABLE } from './list-report.ts';
import { readWords } from './read-words.ts';

export interface WordList {
  /** In capitals and as the set spells them, as the file orders and repeats them. */
  words: string[];
  /** How many entries gave no word: those such as `I` and `don't`, and headings, comments and a row of totals. */
  skipped: number;
  /** The first of those, with its line and the cause. One that cannot be played comes before a heading or comment. */
  firstSkipped?: string;
  /** Which words were read where a line has more than one, and what was changed or had to be assumed. */
  note?: string;
  /** The built-in set that the list seems to be for, if the chosen one loses or misspells many of its words. */
  likelyTiles?: SetName;
}

function notesOnChanges({ accented, spelledOut }: Groups): string[] {
  const describe = (change: string, { entry, word }: Example): string =>
    `${change}, so ${quote(entry)} gives ${word}.`;
  return [
    ...(accented?.examples.slice(0, 1).map((each) => describe('Accents were dropped', each)) ?? []),
    ...(spelledOut?.examples.slice(0, 1).map((each) => describe('ß and œ were spelled out', each)) ?? []),
  ];
}

function checkArguments(file: Uint8Array, encoding: string | undefined): void {
  if (!ArrayBuffer.isView(file))
    throw new Error(`A word list must be a file's bytes in a Uint8Array, not ${quote(file)}.`);
  try {
    new TextDecoder(encoding);
  } catch {
    throw new Error(`encoding must be a label such as "windows-1250", not ${quote(encoding)}.`);
  }
}

/** `tiles` is as in a setup, and `encoding` is for a file that is not Unicode. Throws an Error naming the line and the cause. */
export function parseWordList(file: Uint8Array, options?: { tiles?: string; encoding?: string }): WordList {
  const { tiles, encoding } = checkOptions(options);
  checkArguments(file, encoding);
  const set = tileSetOf({ tiles });
  const words: string[] = [];
  const reading = readWords(file, { tiles, encoding }, (word) => words.push(set.spell(word)));
  const { groups, notes, encodingSamples, likelyTiles, refusal } = finish(reading);
  const doubts = encodingSamples
    .slice(0, encoding ? 0 : 1)
    .map(
      (sample) =>
        `The file is not valid UTF-8, so its encoding was guessed, and gave ${quote(sample)}. If that is wrong, name the encoding.`,
    );
  if (likelyTiles) {
    const language = nameOfSet(tileSetOf({ tiles: likelyTiles })).message;
    doubts.push(
      `The list seems to be for the ${language} tiles. To read it with those, pass { tiles: '${likelyTiles}' }.`,
    );
  }
  if (refusal) throw errorFrom({ ...refusal, message: [refusal.message, ...doubts].join(' ') });
  const note = [...notes.map(({ message }) => message), ...doubts, ...notesOnChanges(groups)].join(' ');
  const firstSkipped = (explainFirst(groups, UNPLAYABLE) ?? explainFirst(groups, IGNORED))?.message;
  return {
    words,
    skipped: countIn(groups, [...UNPLAYABLE, ...IGNORED]),
    ...(firstSkipped && { firstSkipped }),
    ...(note && { note }),
    ...(likelyTiles && { likelyTiles }),
  };
}
