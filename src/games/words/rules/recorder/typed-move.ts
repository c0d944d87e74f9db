// Moves as people type them from a score sheet. docs/play/recording.md lists the forms.
import { normalisePunctuation } from '../text-lines.ts';

/** The usual spelling of each move that is not a play. An exchange and a bonus go on with their tiles or points. */
export const SPELLINGS = {
  pass: 'pass',
  exchange: 'x ',
  withdrawn: '--',
  bonus: '+',
  lost: 'lost',
  time: 'time',
  end: 'end',
} as const;

/** What a text means, before it is tried on a board. `score` is a number that was typed with it. */
export type TypedMove = { score?: string } & (
  | { kind: 'play'; start: string; word: string }
  | { kind: 'exchange'; tiles: string }
  /** One rack is the leftovers of the player who did not go out, and two are each player's. */
  | { kind: 'end'; racks: string[] }
  | { kind: 'pass' | 'withdrawn' | 'bonus' | 'lost' | 'time' | 'unknown' }
);

/** A ruling on a play or on the game is nobody's turn, and has no rack. */
export const takesTurn = ({ kind }: TypedMove): boolean =>
  !['withdrawn', 'bonus', 'time', 'end'].includes(kind);

const START = String.raw`(?<start>\d\d?[a-z]|[a-z]\d\d?)`;
const SCORE = String.raw`(?: (?<score>[+-]?\d+))?`;
const form = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, 'i');

/** The first that fits counts. */
const FORMS: [TypedMove['kind'], RegExp][] = [
  ['pass', form('-|pass')],
  ['withdrawn', form('--|off')],
  ['lost', form('lost(?: turn)?')],
  ['bonus', form(String.raw`(?:\(?challenge\)? ?\+?|\+) ?(?<score>\d+)?`)],
  ['time', form(String.raw`\(?time\)?${SCORE}`)],
  ['end', form(String.raw`end(?: (?<racks>\D+?))?${SCORE}`)],
  ['end', form(String.raw`\((?<racks>[^()\d]+)\)${SCORE}`)],
  ['exchange', form(String.raw`(?:- ?|(?:x|ex|exch|exchange|swap)(?:\.? |$|(?=\d)))(?<tiles>\d+|\D*)`)],
  ['play', form(String.raw`${START} ?(?<word>[^\s\d]*)${SCORE}`)],
  ['play', form(String.raw`(?<word>[^\s\d]+) ${START}${SCORE}`)],
];

export function parseTypedMove(input: string): TypedMove {
  // A phone makes one long dash of two short ones.
  const text = normalisePunctuation(input.replace(/^\s*—\s*$/, '--'))
    .replace(/\s+/g, ' ')
    .trim();
  const [kind = 'unknown', pattern] = FORMS.find(([, each]) => each.test(text)) ?? [];
  const { start = '', word = '', tiles = '', racks, score } = pattern?.exec(text)?.groups ?? {};
  if (kind === 'play') return { kind, start, word, score };
  if (kind === 'exchange') return { kind, tiles };
  if (kind === 'end') return { kind, racks: racks?.split(/ ?[/,] ?| /) ?? [], score };
  return { kind, score };
}
