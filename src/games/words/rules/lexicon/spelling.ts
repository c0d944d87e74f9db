// How the entries of a word list are spelled with a set's tiles.
import { SIZE } from '../grid.ts';
import { normaliseAccents } from '../text-lines.ts';
import { DEFAULT_SET, type TileSet } from '../tile-sets/index.ts';

export const BEYOND_ASCII = /[^\0-\x7f]/;
const PLAYABLE = new RegExp(`^[a-z]{2,${SIZE}}$`, 'i');
/** Hebrew's tiles have no final forms. Each comes just before its letter in Unicode. */
const FINAL_FORMS = /[ךםןףץ]/g;

/** Whether it is an English word as it stands. */
export const isPlayable = (word: string): boolean => PLAYABLE.test(word);

/** The ids of stored English lists depend on this, so it must not change. */
function spellInEnglish(entry: string): string {
  if (!BEYOND_ASCII.test(entry)) return entry.toUpperCase();
  return entry
    .replace(/[\p{Lu}\p{Ll}]+/gu, (letters) => letters.normalize('NFKD'))
    .replace(/\p{M}/gu, '')
    .replace(/[ßẞ]/g, 'ss')
    .replace(/[œŒ]/g, 'oe')
    .replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

export class Speller {
  readonly isEnglish: boolean;
  readonly #labels: Set<string>;
  /** Every character that is part of a label. */
  readonly #characters: Set<string>;

  constructor(readonly set: TileSet) {
    this.isEnglish = set.id === DEFAULT_SET;
    this.#labels = new Set(set.labels);
    this.#characters = new Set([...this.#labels].join(''));
  }

  /** Undoes the other ways to write a tile, such as `[CH]` and `L.L`, and other languages' quotes. It takes a whole row. */
  tidy(row: string): string {
    if (this.isEnglish || !/\P{L}/u.test(row)) return row;
    let text = normaliseAccents(row)
      .replace(/[„‚“”«»‹›]/g, '"')
      .replace(/\[([^\]]{2,6})\]/g, (whole, label) =>
        this.#labels.has(label.toUpperCase()) ? label : whole,
      );
    if (this.#labels.has('L·L')) text = text.replace(/(?<=l)[.•∙⋅‧・](?=l)/gi, '·');
    if (!this.#characters.has('ʼ')) return text;
    const isQuoted = /(?<!\p{L})['‘]/u.test(text);
    return text.replace(isQuoted ? /(?<=\p{L})['’](?=\p{L})/gu : /(?<=\p{L})['’]/gu, 'ʼ');
  }

  /** In capitals, as the set's players write it. It may still have letters that the set lacks. */
  spell(entry: string): string {
    if (this.isEnglish) return spellInEnglish(entry);
    if (this.set.language) return this.set.respell(entry);
    const letters = (this.#labels.has('ẞ') ? entry.replaceAll('ß', 'ẞ') : entry).replace(
      FINAL_FORMS,
      (final) => (this.#labels.has(final) ? final : String.fromCharCode(final.charCodeAt(0) + 1)),
    );
    return this.set.respell(letters);
  }

  /** Takes a spelled word, and also drops each accent that has no tile. */
  dropAccents(word: string): string {
    return word.replace(/[^\0-\x7f]/gu, (letter) =>
      this.#characters.has(letter) ? letter : letter.normalize('NFD').replace(/\p{M}/gu, ''),
    );
  }

  /** Whether spelling it drops an accent. */
  losesAccent(entry: string): boolean {
    const capitals = this.set.inCapitals(entry.normalize('NFC'));
    return [...capitals].some(
      (letter) => !this.#characters.has(letter) && /\p{M}/u.test(letter.normalize('NFD')),
    );
  }

  /** The tiles of an entry that can be played. */
  tilesOf(entry: string): string | undefined {
    const tiles = this.set.tilesOfWord(this.spell(entry));
    return tiles && tiles.length >= 2 && tiles.length <= SIZE ? tiles : undefined;
  }
}
