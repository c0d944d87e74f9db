// Finds what an English word means. The dictionary has base forms only, so an inflected word is traced back to them.

/** When it is compressed. A test keeps this true. */
export const DOWNLOAD_MEGABYTES = 2.4;

/** `other` is for pronouns, prepositions and the like. */
export type PartOfSpeech = 'noun' | 'verb' | 'adjective' | 'adverb' | 'interjection' | 'other';
type Inflecting = 'noun' | 'verb' | 'adjective';

/** As tools/definitions builds it. Words are in capitals. */
export interface Dictionary {
  /** A line for each word, in order. One string is parsed much faster than an object with as many keys. */
  lines: string;
  /** Each irregular form's base. A word that is its own base only looks inflected, as SEED does. */
  irregular: Record<Inflecting, Partial<Record<string, string>>>;
}

export interface Meaning {
  partOfSpeech: PartOfSpeech;
  /** The most usual first. */
  senses: string[];
  /** The word that has this meaning, if the one asked about is a form of it. */
  base?: string;
}

export function formatLine(word: string, meanings: Meaning[]): string {
  const fields = meanings.map(({ partOfSpeech, senses }) => [partOfSpeech, ...senses].join('|'));
  return `${[word, ...fields].join('\t')}\n`;
}

/** A binary search. `low` and `high` are always where a line starts. */
function findLine(lines: string, beginning: string): string {
  for (let [low, high] = [0, lines.length]; low < high; ) {
    const start = lines.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const line = lines.slice(start, lines.indexOf('\n', start));
    if (line.startsWith(beginning)) return line;
    if (line < beginning) low = start + line.length + 1;
    else high = start;
  }
  return '';
}

function readLine({ lines }: Dictionary, word: string): Meaning[] {
  const [, ...fields] = findLine(lines, `${word}\t`).split('\t');
  return fields.map((field) => {
    const [partOfSpeech, ...senses] = field.split('|');
    return { partOfSpeech: partOfSpeech as PartOfSpeech, senses };
  });
}

/** The end of an inflected word, and what the base has in its place. */
type Rule = readonly [ending: RegExp, replacement: string];

const S_RULES: Rule[] = [
  [/(?<![SXZ]|SH)S$/, ''],
  [/(?<=[SXZO]|[CS]H)ES$/, ''],
  [/(?<=[^AEIO])IES$/, 'Y'],
  [/([SZ])\1ES$/, '$1'],
];

/** A word of one syllable that ends as HOP does doubles its last letter, so HOPED is no form of it. */
const DOUBLES = '^(?:QU|[^AEIOU])*[AEIOU][^AEIOUWXY]';

function rulesFor(suffix: string): Rule[] {
  const rules: Rule[] = [
    [new RegExp(`${suffix}$`), 'E'],
    [new RegExp(`(?<!${DOUBLES})${suffix}$`), ''],
    [new RegExp(`(?<=[AEIOU])([^AEIOU])\\1${suffix}$`), '$1'],
    [new RegExp(`(?<=[AI]C)K${suffix}$`), ''],
  ];
  return [...rules, suffix === 'ING' ? [/YING$/, 'IE'] : [new RegExp(`I${suffix}$`), 'Y']];
}

const RULES: Record<Inflecting, Rule[]> = {
  noun: [...S_RULES, [/MEN$/, 'MAN'], [/(?<=[SX])ES$/, 'IS']],
  verb: [...S_RULES, ...rulesFor('ED'), ...rulesFor('ING')],
  adjective: [...rulesFor('ER'), ...rulesFor('EST')],
};

function basesOf(dictionary: Dictionary, word: string, partOfSpeech: Inflecting): string[] {
  const irregular = dictionary.irregular[partOfSpeech][word];
  if (irregular === word) return [];
  // Nouns can share a plural, as AX, AXE and AXIS do.
  if (irregular && partOfSpeech !== 'noun') return [irregular];
  const regular = RULES[partOfSpeech].flatMap(([ending, replacement]) =>
    ending.test(word) ? word.replace(ending, replacement) : [],
  );
  return [...new Set(irregular ? [irregular, ...regular] : regular)];
}

/** Takes a word in capitals. Its own meanings come first, and then those of the words that it is a form of. */
export function define(dictionary: Dictionary, word: string): Meaning[] {
  const own = readLine(dictionary, word);
  // OFFER and FOREST are no comparisons.
  const isOtherWord = own.length > 0 && !dictionary.irregular.adjective[word];
  const inflecting: Inflecting[] = isOtherWord ? ['verb', 'noun'] : ['verb', 'noun', 'adjective'];
  const bases = inflecting.flatMap((partOfSpeech) =>
    basesOf(dictionary, word, partOfSpeech).map((base) => ({ base, partOfSpeech })),
  );
  const inherited = [...new Set(bases.map(({ base }) => base))].flatMap((base) =>
    readLine(dictionary, base)
      .filter((meaning) =>
        bases.some((each) => each.base === base && each.partOfSpeech === meaning.partOfSpeech),
      )
      .map((meaning) => ({ ...meaning, base })),
  );
  return [...own, ...inherited];
}
