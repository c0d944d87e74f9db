// The patterns by which a list's format is known. A game finds its list by the id, which depends on how the file is read.
// So a list for English tiles keeps the English ones, and only other sets get those for any language and alphabet.

const ENGLISH = {
  word: 'word|headword|term|entry|lemma|spelling|vocabulary',
  other:
    'definition|meaning|description|translation|example|clue|hint|part.of.speech|pos|type|category|level|score|point|count|frequency|note|length|rank|id',
  letters: 'letters?(?: words)?',
  total: 'Total|Grand total|Grand Total',
};

const OTHER_LANGUAGES: typeof ENGLISH = {
  word: 'mot|terme|palabra|término|lema|wort|wörter|begriff|woord|woorden|słowo|słowa|wyraz|hasło|paraula|paraule|ord|слово|λέξη',
  other:
    'définition|sens|traduction|fréquence|definición|significado|traducción|frecuencia|punto|bedeutung|übersetzung|häufigkeit|anzahl|punkte|betekenis|definitie|punten|definicja|znaczenie|częstość|punkty|definició|significat|punt|definisjon|betydning|poeng|значение|частота|ορισμός|nr',
  letters: 'lettres|letras|buchstaben|litery?|lletres|bokstaver|буквы?',
  total: 'Total général|Total general|Summe|Gesamt|Gesamtergebnis|Suma|Razem|Totaal|Totalt|Sum|Итого',
};

function patternsOf({ word, other, letters, total }: typeof ENGLISH, sign: string) {
  return {
    wordColumn: new RegExp(`^${sign}*(?:${word})s?${sign}*$`, 'iu'),
    otherColumn: new RegExp(`^${sign}*(?:${other})s?${sign}*$`, 'iu'),
    /** Stands above some rows of words: `Pets:` or `2 letters`. */
    section: new RegExp(`^[^,;\\t|:]+:\\s*$|^\\s*\\d+[ -](?:${letters})\\s*$`, 'iu'),
    rowNumber: new RegExp(`^${sign}*\\d+${sign}*[,;\\t|]`, 'u'),
    wordAndMore: new RegExp(`^${sign}*[^\\s,;:|]+ +\\S`, 'u'),
    /** A spreadsheet's label, and then no other word. */
    totals: new RegExp(`^${sign}*(?:${total}|${total.toUpperCase()})\\P{L}*$`, 'u'),
    endsWithTotal: new RegExp(`(?:${total})$`, 'iu'),
  };
}

export const ENGLISH_PATTERNS = {
  ...patternsOf(ENGLISH, '\\W'),
  title: /^\S+ .*\b(?:words|list|lexicon|dictionary)\b/i,
  wordCell: /^[\s["']*\p{L}[\p{L}\p{M}'’-]*[\s\]"'.]*$/u,
  /** A word that is set off from its definition by its capitals. */
  inCapitals: /^[A-Z]{2,}\W+[a-z]/,
};

export type ListPatterns = typeof ENGLISH_PATTERNS;

const inAnyLanguage = Object.fromEntries(
  Object.entries(OTHER_LANGUAGES).map(([kind, words]) => [
    kind,
    `${ENGLISH[kind as keyof typeof ENGLISH]}|${words}`,
  ]),
) as typeof ENGLISH;

export const ALL_PATTERNS: ListPatterns = {
  ...patternsOf(inAnyLanguage, '[^\\p{L}\\p{N}_]'),
  title:
    /^(?=\S+ \S).*(?<!\p{L})(?:words|list|lexicon|dictionary|mots|liste|dictionnaire|palabras|lista|diccionario|wörter|wortliste|woorden|woordenlijst|słów|słownik|paraules|llista|ordliste|слов|λέξεων)(?!\p{L})/iu,
  wordCell: /^[\s["']*\p{L}[\p{L}\p{M}'’·-]*[\s\]"'.]*$/u,
  inCapitals: /^[\p{Lu}·]{2,}[^\p{L}\p{N}_·]+\p{Ll}/u,
};
