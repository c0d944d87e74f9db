// What became of a word list's entries, for the app's preview and for `parseWordList`'s messages.
import { type CodedMessage, coded } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { SIZE } from '../grid.ts';
import { atLine } from '../text-lines.ts';

/** Kinds of entry that the player may keep or leave out. `otherAccent` is one that the set's players do not drop. */
export const OPTIONAL_KINDS = ['accented', 'otherAccent', 'spelledOut', 'name', 'total'] as const;
export type OptionalKind = (typeof OPTIONAL_KINDS)[number];

export const USUALLY_LEFT_OUT: readonly OptionalKind[] = ['otherAccent', 'total'];

/** Why an entry gives no word. */
const FAULTS = {
  unreadable: (entry) =>
    coded('entry-unreadable', '{entry} has a character that cannot be read. Save the list as UTF-8.', {
      entry,
    }),
  otherCharacter: (entry) =>
    coded('entry-not-a-to-z', '{entry} has a character other than the letters A to Z.', { entry }),
  noTile: (entry) =>
    coded('entry-no-tile', '{entry} has a character that this set has no tile for.', { entry }),
  otherAccent: (entry) =>
    coded('entry-other-accent', '{entry} has an accent that this set has no tile for.', { entry }),
  long: (entry) => coded('entry-too-long', '{entry} has more than {most} letters.', { entry, most: SIZE }),
  short: (entry) => coded('entry-too-short', '{entry} has only one letter.', { entry }),
  heading: (entry) => coded('entry-heading', '{entry} was taken for a heading.', { entry }),
  comment: (entry) => coded('entry-comment', '{entry} was taken for a comment.', { entry }),
  noWord: (entry) => coded('entry-no-word', '{entry} has no word in the column of words.', { entry }),
  total: (entry) => coded('entry-total', '{entry} was taken for a row of totals.', { entry }),
} satisfies Record<string, (entry: string) => CodedMessage>;
export type Fault = keyof typeof FAULTS;

export const UNPLAYABLE: Fault[] = ['unreadable', 'otherCharacter', 'noTile', 'otherAccent', 'long', 'short'];
export const IGNORED: Fault[] = ['heading', 'comment', 'noWord', 'total'];

export interface Example {
  line: number;
  /** As the file has it. */
  entry: string;
  /** What it gives, if it is playable. */
  word?: string;
}

export interface Group {
  count: number;
  /** The first few. */
  examples: Example[];
}

export type Groups = Partial<Record<OptionalKind | Fault, Group>>;

export const MOST_EXAMPLES = 4;

export function addToGroup(groups: Groups, kind: keyof Groups, example: Example): void {
  groups[kind] ??= { count: 0, examples: [] };
  if (++groups[kind].count <= MOST_EXAMPLES) groups[kind].examples.push(example);
}

export function countIn(groups: Groups, kinds: readonly (keyof Groups)[]): number {
  return kinds.reduce((sum, kind) => sum + (groups[kind]?.count ?? 0), 0);
}

/** The line and the cause of the earliest entry with one of these faults. */
export function explainFirst(groups: Groups, faults: readonly Fault[]): CodedMessage | undefined {
  const [first] = faults
    .flatMap((fault) => groups[fault]?.examples.map((example) => ({ ...example, fault })) ?? [])
    .sort((one, other) => one.line - other.line);
  return first && atLine(first.line, FAULTS[first.fault](quote(first.entry)));
}
