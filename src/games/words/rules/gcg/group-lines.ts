// The first pass over a game file: its `#` lines, and which note belongs to which turn.
import { quote } from '../../../../core/error-messages.ts';
import { type Line, lineError } from '../text-lines.ts';
import { hasPoints } from './turns.ts';

/** The pragmas for what GCG cannot say. A game that needs none is written without them. */
export const LAYOUT_PRAGMA = 'tileturn-layout';
export const RACK_PRAGMA = 'tileturn-rack';
export const POSITION_PRAGMA = 'tileturn-position';

/** Four players can make a game last about 1,200. */
const MOST_TURNS = 2000;
const SETTING = new RegExp(`^(player\\d+|rack\\d|${LAYOUT_PRAGMA}|${RACK_PRAGMA}|${POSITION_PRAGMA})$`);
/** These are unreliable: the bytes show the encoding, and the turns show whether the game ended. */
const IGNORED = ['character-encoding', 'incomplete'];

interface NotedLine extends Line {
  readonly notes: string[];
}

export interface GroupedLines {
  /** The pragmas that shape the game, by name, each with the rest of its line. */
  readonly settings: Map<string, Line>;
  /** The other pragmas, and the notes before the first turn. */
  readonly headers: string[];
  readonly turns: NotedLine[];
}

function addTurn({ turns, settings }: GroupedLines, line: Line): void {
  if (turns.length === MOST_TURNS) throw lineError(line.number, 'The game is over the limit of 2,000 turns.');
  turns.push({ ...line, notes: [] });
  // A `#rack` says what is held at its place in the file, so only those after the last turn count.
  for (const name of settings.keys()) if (name.startsWith('rack')) settings.delete(name);
}

function addNote({ turns, headers }: GroupedLines, text: string): void {
  if (!text) return;
  const turn = turns.at(-1);
  if (turn) turn.notes.push(text);
  else headers.push(`#note ${text}`);
}

function addSetting({ settings }: GroupedLines, name: string, line: Line): void {
  const [, seat = 1] = name.match(/^player(\d+)$/) ?? [];
  if (!/^[1-4]$/.test(String(seat))) throw lineError(line.number, 'Players are numbered from 1 to 4.');
  if (settings.has(name) && !name.startsWith('rack'))
    throw lineError(line.number, `There is a second #${name}. A file holds one game.`);
  settings.set(name, line);
}

function beginsWithNick({ settings }: GroupedLines, text: string): boolean {
  const line = text.replace(/^> */, '').replace(/ +/g, ' ').replace(' :', ':').toLowerCase();
  return [1, 2, 3, 4].some((number) => {
    const [nick] = settings.get(`player${number}`)?.text.split(' ', 1) ?? [];
    return nick && line.startsWith(`${nick.toLowerCase()}:`);
  });
}

/** A note's line may begin with `>` as well, as in ">50% wins". A turn that has lost its `>` must not pass for one. */
function isTurn(grouped: GroupedLines, { number, text }: Line, inProse: boolean): boolean {
  if (text.startsWith('>')) return !inProse || hasPoints(text) || beginsWithNick(grouped, text);
  if (text.startsWith('#') || !hasPoints(text) || !beginsWithNick(grouped, text)) return false;
  throw lineError(number, 'This looks like a turn. Begin it with >, or with #note if it is a note.');
}

export function groupLines(lines: readonly Line[]): GroupedLines {
  const grouped: GroupedLines = { settings: new Map(), headers: [], turns: [] };
  const { headers, turns } = grouped;
  /** The pragma that a line of plain text would continue. */
  let open = '';
  for (const { number, text } of lines) {
    const [pragma = '', word = ''] = text.match(/^#(\S*) */) ?? [];
    const name = word.toLowerCase();
    const value = text.slice(pragma.length);
    if (isTurn(grouped, { number, text }, open === 'note' || open === 'description')) {
      addTurn(grouped, { number, text });
    } else if (SETTING.test(name)) {
      addSetting(grouped, name, { number, text: value.replace(/ +/g, ' ') });
    } else if (name === 'note') {
      addNote(grouped, value);
    } else if (!IGNORED.includes(name)) {
      // Annotators tag their notes, as in "#endgame", so among the turns that is no pragma.
      if (open === 'note' && (!pragma || turns.length > 0)) {
        addNote(grouped, text);
        continue;
      }
      if (!pragma && open === 'description') {
        headers.push(`${headers.pop()} ${text}`);
        continue;
      }
      if (!pragma) throw lineError(number, `A line must begin with # or >, not ${quote(text)}.`);
      headers.push(`#${word} ${value}`.trim());
    }
    open = name;
  }
  return grouped;
}
