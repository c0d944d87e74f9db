// Tells which built-in set a word list is for, from a sample of its entries.
import {
  DEFAULT_SET,
  haveSameLetters,
  SET_NAMES,
  type SetName,
  type TileSet,
  tileSetOf,
} from '../tile-sets/index.ts';
import { BEYOND_ASCII, Speller } from './spelling.ts';

/** What each language writes besides A to Z. A set may spell more than that, by dropping any accent. */
const OWN_LETTERS: Record<SetName, string> = {
  english: '',
  french: 'àâçéèêëîïôùûüœ',
  spanish: 'áéíñóúü',
  german: 'äöüß',
  dutch: 'äéèëïöüĳ',
  polish: 'ąćęłńóśźż',
  catalan: 'àçèéíïòóúü·ŀ',
  norwegian: 'åæø',
};

const SAMPLE_SIZE = 1000;
const LEAST_FIT = 0.8;
/** Another set is named if the chosen one loses or changes this share of the entries, for an accent. */
const HARM_TO_ACCENTS = 0.01;
/** Any language has loans with a K or a W, so plain letters take more. */
const HARM_TO_OTHERS = 0.1;
const FEW_WORDS = 5;

/** Entries that are evenly spread over a list of unknown length. */
export class EntrySample {
  entries: string[] = [];
  #seen = 0;
  #stride = 1;

  add(entry: string): void {
    if (this.#seen++ % this.#stride !== 0 || this.entries.push(entry) < 2 * SAMPLE_SIZE) return;
    this.entries = this.entries.filter((_, index) => index % 2 === 0);
    this.#stride *= 2;
  }
}

function wordsInLanguage(name: SetName, words: string[]): string[] {
  const set = tileSetOf({ tiles: name });
  const usual = new RegExp(`^[a-z${OWN_LETTERS[name]}]+$`, 'iu');
  return words.filter((word) => usual.test(word) && set.tilesOfWord(set.respell(word)));
}

/** A set gives few points to the letters that its language uses most, so its own words are the cheapest. */
function pointsFor(name: SetName, words: string[]): number {
  const set = tileSetOf({ tiles: name });
  return words.reduce((sum, word) => sum + set.totalValue(set.tilesOfWord(set.respell(word)) ?? ''), 0);
}

function isHarmedBy(chosen: TileSet, name: SetName, words: string[]): boolean {
  const [speller, own] = [new Speller(chosen), tileSetOf({ tiles: name })];
  const harmed = words.filter((word) => {
    const spelled = speller.spell(word);
    return spelled !== own.respell(word) || !chosen.tilesOfWord(spelled);
  });
  const share = harmed.length / words.length;
  if (share > 0.5 || (share >= HARM_TO_OTHERS && harmed.length >= FEW_WORDS)) return true;
  return harmed.filter((word) => BEYOND_ASCII.test(word)).length >= HARM_TO_ACCENTS * words.length;
}

/** The set that fits the entries best, if the chosen one would lose or misspell many of them. */
export function likelySet(entries: string[], chosen: TileSet): SetName | undefined {
  const words = entries.map((entry) => entry.normalize('NFC')).filter((word) => /^[\p{L}·]{2,}$/u.test(word));
  const fits = SET_NAMES.map((name) => ({ name, fitting: wordsInLanguage(name, words) }));
  const most = Math.max(...fits.map(({ fitting }) => fitting.length));
  if (most === 0 || most < LEAST_FIT * words.length) return undefined;
  const best = fits.filter(({ fitting }) => fitting.length === most);
  if (!best.every(({ name, fitting }) => isHarmedBy(chosen, name, fitting))) return undefined;
  // A list without accents is hardly in a language that has tiles beyond A to Z.
  const hasNoAccents = best.some(({ name }) => name === DEFAULT_SET);
  const likely = best.filter(
    ({ name }) => !hasNoAccents || haveSameLetters(tileSetOf({ tiles: name }), tileSetOf({})),
  );
  const scored = likely.map(({ name, fitting }) => ({ name, points: pointsFor(name, fitting) }));
  return scored.sort((one, other) => one.points - other.points)[0]?.name;
}
