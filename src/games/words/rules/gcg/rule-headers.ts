// The headers in which a file names the rules that it was played by.
import { type CodedMessage, coded } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { setOfWordList } from '../file-set.ts';
import { type RuleName, refuseLargeBoard, warnOfOtherRule } from '../other-rules.ts';
import { linesOf, withLineInErrors } from '../text-lines.ts';
import { DEFAULT_SET, type TileSet, tileSetOf } from '../tile-sets/index.ts';

/** Older versions of Macondo write the notes. */
const HEADERS = new Map<string, RuleName>([
  ['#tile-distribution', 'ld'],
  ['#tile-set', 'ld'],
  ['#note letterdistribution:', 'ld'],
  ['#board-layout', 'bdn'],
  ['#game-board', 'bdn'],
  ['#note boardlayout:', 'bdn'],
  ['#game-type', 'var'],
  ['#note variant:', 'var'],
  ['#lexicon', 'lex'],
]);

export interface RuleHeader {
  /** Its line. */
  number: number;
  name: RuleName;
  value: string;
}

export function ruleHeadersIn(text: string): RuleHeader[] {
  const lines = linesOf(text);
  const firstTurn = lines.find((line) => line.text.startsWith('>'))?.number ?? Infinity;
  return lines.flatMap(({ number, text: line }) => {
    const [, header = '', value = ''] = line.replace(/ +/g, ' ').match(/^(#note \w+:|#\S+) (.+)/i) ?? [];
    const name = HEADERS.get(header.toLowerCase());
    const isComment = /^#note/i.test(header) && number > firstTurn;
    return name && !isComment ? [{ number, name, value }] : [];
  });
}

/** Only an import checks this, so that a stored game always opens. */
export function checkBoardSize(headers: RuleHeader[]): void {
  for (const { number, name, value } of headers)
    withLineInErrors(number, () => refuseLargeBoard(name, value));
}

/** A warning for each rule that Words does not have. */
export function findOtherRules(headers: RuleHeader[]): { number: number; warning: CodedMessage }[] {
  return headers.flatMap(({ number, name, value }) => {
    const warning = warnOfOtherRule(name, value);
    return warning ? [{ number, warning }] : [];
  });
}

export function wordListNamedIn(headers: RuleHeader[]): string | undefined {
  return headers.find(({ name }) => name === 'lex')?.value;
}

/** The set that the headers name, or that their word list implies. Throws for a name that we do not know. */
export function setNamedIn(headers: RuleHeader[]): TileSet | undefined {
  const header = headers.find(({ name }) => name === 'ld');
  if (header) return withLineInErrors(header.number, () => tileSetOf({ tiles: header.value }));
  const tiles = setOfWordList(wordListNamedIn(headers));
  return tiles && tileSetOf({ tiles });
}

/** The headers that would make a reader take a game for one in another set than `set`. */
function findOtherSets(headers: RuleHeader[], set: TileSet): RuleHeader[] {
  const namesSet = ({ name, value }: RuleHeader): boolean => name === 'ld' && value.toLowerCase() === set.id;
  const isSettled = set.id !== DEFAULT_SET || headers.some(namesSet);
  return headers.filter((header) => {
    if (header.name === 'ld') return !namesSet(header);
    return header.name === 'lex' && !isSettled && (setOfWordList(header.value) ?? set.id) !== set.id;
  });
}

/** Earlier releases imported every game with English tiles, whatever it named. */
export function warnOfOtherSets(headers: RuleHeader[], set: TileSet): CodedMessage[] {
  return findOtherSets(headers, set).map(({ value }) =>
    coded(
      'imported-as-english',
      'The file names {name}, but was imported with English tiles. Import it again to use its own.',
      { name: quote(value) },
    ),
  );
}

/** A file's header lines, changed so that they name its set and no other. English is named only in place of another. */
export function headersNaming(set: TileSet, text: string): string {
  const headers = ruleHeadersIn(text);
  const isEnglish = set.id === DEFAULT_SET;
  const dropped = isEnglish ? findOtherSets(headers, set) : headers.filter(({ name }) => name === 'ld');
  const numbers = new Set(dropped.map(({ number }) => number));
  const kept = text.split('\n').filter((line, index) => line && !numbers.has(index + 1));
  const needsName = isEnglish ? dropped.length > 0 : set.isBuiltIn;
  return [...(needsName ? [`#tile-distribution ${set.id}`] : []), ...kept].join('\n');
}
