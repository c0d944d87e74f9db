// A set of tiles, and the three ways to write them:
//
//   tiles      ᎠICo      one character a tile, as boards, racks and bags hold them. Lower case is a played blank
//   notation   [CH]ICo   as moves, records and files write them
//   spelling   CHICO     as people and word lists write them
import { BLANK } from '../tiles.ts';

/** A line of a set's table. A letter with a count of 0 can be played only as a blank. */
export interface TileRow {
  /** In capitals, or `?` for the blank. */
  readonly label: string;
  readonly count: number;
  readonly value: number;
}

/** What a built-in set knows of its language. */
export interface Language {
  readonly tag: string;
  /** The accented capitals that its players write without the accent. */
  readonly droppedAccents?: Pick<RegExp, 'test'>;
  readonly yIsVowel?: boolean;
}

/**
 * A tile such as CH, or one from an alphabet without capitals, is held as a stand-in character. The stand-ins come from
 * Unicode's Cherokee block, whose 80 letters each have a lower case, so a blank is lower case in every set.
 */
const STAND_INS = Array.from({ length: 80 }, (_, index) => String.fromCharCode(0x13a0 + index));

const VOWELS = /^[AEIOUÆŒØƏΑΕΗΙΟΥΩАЕЄИІОУЫЭЮЯ]/;

const SPELLED_OUT: Partial<Record<string, string>> = { ẞ: 'SS', Œ: 'OE', Ĳ: 'IJ', Ŀ: 'L·' };

const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

function standsForItself(label: string): boolean {
  const lower = label.toLowerCase();
  return label.length === 1 && lower !== label && lower.toUpperCase() === label && !STAND_INS.includes(label);
}

/** Matches a piece in brackets, the longest of `labels` that comes next, or else any one character. */
function splitterOf(labels: readonly string[]): RegExp {
  const longestFirst = labels.toSorted((one, other) => other.length - one.length);
  return new RegExp([String.raw`\[[^\]]{1,9}\]`, ...longestFirst, '.'].join('|'), 'gsu');
}

export class TileSet {
  /** One character for each letter, in the table's order. */
  readonly letters: string;
  /** What is printed on each of `letters`. */
  readonly labels: readonly string[];
  /** Every tile of a full bag, sorted. */
  readonly all: string;

  readonly #rows: readonly TileRow[];
  /** By a tile in either case, its place in `letters`. */
  readonly #indexes = new Map<string, number>();
  /** By a label in any case, its tile. */
  readonly #tiles = new Map<string, string>();
  /** In Turkish the capital of i is İ, and that of ı is I. */
  readonly #hasDottedI: boolean;
  /** Whether every letter is its own label. */
  readonly #isPlain: boolean;
  readonly #splitWord: RegExp;
  readonly #splitTiles: RegExp;

  /** `id` is what a setup's `tiles` calls the set: its name, or its table on one line. */
  constructor(
    readonly id: string,
    rows: readonly TileRow[],
    readonly language?: Language,
  ) {
    this.#rows = rows.filter(({ label }) => label !== BLANK);
    const labels = this.#rows.map(({ label }) => label);
    this.labels = labels;
    const standIns = STAND_INS.values();
    this.#hasDottedI = labels.includes('İ');
    this.#isPlain = labels.every(standsForItself);
    this.letters = labels.map((label) => (standsForItself(label) ? label : standIns.next().value)).join('');
    for (const [index, tile] of [...this.letters].entries()) {
      const label = labels[index] as string;
      const lower = this.#inLowerCase(label);
      this.#indexes.set(tile, index).set(tile.toLowerCase(), index);
      this.#tiles.set(lower, tile.toLowerCase());
      const [initial = ''] = label;
      this.#tiles.set(initial + lower.slice(initial.length), tile).set(label, tile);
    }
    const blanks = BLANK.repeat(rows.find(({ label }) => label === BLANK)?.count ?? 0);
    this.all =
      blanks + this.#rows.map(({ count }, index) => this.letters.charAt(index).repeat(count)).join('');

    const joined = [...this.#tiles.keys()].filter((label) => [...label].length > 1);
    const unmistakable = joined.filter((label) => [...label].some((part) => !this.#tiles.has(part)));
    this.#splitWord = splitterOf(joined);
    this.#splitTiles = splitterOf(unmistakable);
  }

  /** Other programs know a built-in set by its name. Any other has to be spelled out. */
  get isBuiltIn(): boolean {
    return this.language !== undefined;
  }

  /** A tile's place in `letters`, in either case. It is -1 for a blank on a rack, and for what is no tile. */
  indexOf(tile: string): number {
    return this.#indexes.get(tile) ?? -1;
  }

  /** A blank is worth nothing, racked or played. */
  pointsOf(tile: string): number {
    return this.letters.includes(tile) ? (this.#rows[this.indexOf(tile)]?.value ?? 0) : 0;
  }

  totalValue(tiles: string): number {
    return [...tiles].reduce((sum, tile) => sum + this.pointsOf(tile), 0);
  }

  /** In the table's order, blanks first. */
  sort(tiles: string): string {
    return [...tiles].sort((one, other) => this.indexOf(one) - this.indexOf(other)).join('');
  }

  /** What is printed on a tile, or on the tile that a played blank stands for. Anything else is left as it is. */
  labelOf(tile: string): string {
    return this.#rows[this.indexOf(tile)]?.label ?? tile;
  }

  isVowel(tile: string): boolean {
    const label = this.labelOf(tile);
    return label === 'Y'
      ? Boolean(this.language?.yIsVowel)
      : label !== 'Й' && VOWELS.test(withoutAccents(label));
  }

  /** Tiles as people write them, in capitals: `CHICO`. */
  spell(tiles: string): string {
    return [...tiles].map((tile) => this.labelOf(tile)).join('');
  }

  /** Text in capitals, by the set's own pairs of letters. */
  inCapitals(text: string): string {
    return (this.#hasDottedI ? text.replaceAll('i', 'İ') : text).toUpperCase();
  }

  /** Text as the set's players spell it: in capitals, with ß as SS and Œ as OE, and less the accents that they drop. */
  respell(text: string): string {
    const capitals = this.inCapitals(text.normalize('NFC'));
    return capitals.replace(/[^A-Z]/gu, (letter) => {
      if (this.#tiles.has(letter)) return letter;
      if (this.language?.droppedAccents?.test(letter)) return withoutAccents(letter);
      return SPELLED_OUT[letter] ?? letter;
    });
  }

  /** The tiles of a word that is spelled in capitals, unless the set lacks one. CH is one tile if the set has it. */
  tilesOfWord(word: string): string | undefined {
    let tiles = '';
    for (const label of this.#isPlain ? word : (word.match(this.#splitWord) ?? [])) {
      const tile = this.#tiles.get(label);
      if (tile === undefined) return undefined;
      tiles += tile;
    }
    return tiles;
  }

  /** Tiles in notation: `[CH]` and `[ch]`, or `[?א]` for a blank without a lower case. Other characters stay. */
  format(tiles: string): string {
    return this.#isPlain ? tiles : [...tiles].map((tile) => this.#formatTile(tile)).join('');
  }

  /**
   * Reads notation, and keeps any of the characters in `others`. It gives the first piece that is neither, if there is one.
   * In a word, `CH` needs no brackets, since it cannot be two tiles. On a rack it can.
   */
  parse(text: string, { others = '', isWord = false } = {}): { tiles: string; unknown?: string } {
    const pieces = text.normalize('NFC').match(isWord ? this.#splitWord : this.#splitTiles) ?? [];
    const tiles = pieces.map((piece) => (others.includes(piece) ? piece : this.#parseTile(piece)));
    return { tiles: tiles.join(''), unknown: pieces[tiles.indexOf(undefined)] };
  }

  #inLowerCase(label: string): string {
    return (this.#hasDottedI ? label.replaceAll('I', 'ı').replaceAll('İ', 'i') : label).toLowerCase();
  }

  #formatTile(tile: string): string {
    const label = this.labelOf(tile);
    const lower = this.#inLowerCase(label);
    const isBlank = tile !== tile.toUpperCase();
    if (isBlank && lower === label) return `[${BLANK}${label}]`;
    const written = isBlank ? lower : label;
    return [...written].length > 1 ? `[${written}]` : written;
  }

  #parseTile(piece: string): string | undefined {
    const [, blank, label = piece] = piece.match(/^\[(\?)?(.+)\]$/su) ?? [];
    // Phones and word processors make wide letters, which are the same tiles.
    const tile = this.#tiles.get(label) ?? this.#tiles.get(label.normalize('NFKC'));
    return blank ? tile?.toLowerCase() : tile;
  }
}
