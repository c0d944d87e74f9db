// The first pass over a game file: its `#` lines, and which note belongs to which turn.
import { coded } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { type Line, lineError, withLineInErrors } from '../text-lines.ts';
import { hasPoints } from './turns.ts';

/**
 * What GCG cannot say. A record's own copy of a file has each as a pragma, such as `#tileturn-rack 8`. Macondo refuses
 * those, so an export lists them in a description.
 */
const OWN_SETTING = 'layout|rack|position|leftovers|tiles';
export const OWN_PREFIX = 'tileturn-';
export const OWN_DESCRIPTION = 'Played in Tileturn with';

/** Four players can make a game last about 1,200. */
const MOST_TURNS = 2000;
const SETTING = new RegExp(`^(player\\d+|rack\\d|incomplete|${OWN_PREFIX}(${OWN_SETTING}))$`);
const OWN_SETTINGS = new RegExp(`${OWN_DESCRIPTION}((?: (?:${OWN_SETTING}) [^;]+;)+)`, 'i');
/** These say what is held at their place in the file, so only those after the last turn count. */
const RACK_SETTING = /^(rack|incomplete)/;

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
  if (turns.length === MOST_TURNS)
    throw lineError(line.number, coded('gcg-too-many-turns', 'The game is over the limit of 2,000 turns.'));
  turns.push({ ...line, notes: [] });
  for (const name of settings.keys()) if (RACK_SETTING.test(name)) settings.delete(name);
}

function addNote({ turns, headers }: GroupedLines, text: string): void {
  if (!text) return;
  const turn = turns.at(-1);
  if (turn) turn.notes.push(text);
  else headers.push(`#note ${text}`);
}

function addSetting({ settings }: GroupedLines, name: string, line: Line): void {
  const [, seat = 1] = name.match(/^player(\d+)$/) ?? [];
  if (!/^[1-4]$/.test(String(seat)))
    throw lineError(line.number, coded('gcg-player-number', 'Players are numbered from 1 to 4.'));
  if (settings.has(name) && !RACK_SETTING.test(name))
    throw lineError(
      line.number,
      coded('gcg-second-header', 'There is a second #{name}. A file holds one game.', { name }),
    );
  settings.set(name, line);
}

/** Someone may have added to our description in another program. Their words stay a description. */
function addOwnSettings(grouped: GroupedLines, { number, text }: Line): void {
  const [, list = ''] = text.match(OWN_SETTINGS) ?? [];
  for (const [, name = '', value = ''] of list.matchAll(/ (\w+) ([^;]+);/g))
    addSetting(grouped, OWN_PREFIX + name.toLowerCase(), { number, text: value.trim() });
  const added = text.replace(OWN_SETTINGS, '').trim();
  if (added) grouped.headers.push(`#description ${added}`);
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
  throw lineError(
    number,
    coded('gcg-unmarked-turn', 'This looks like a turn. Begin it with >, or with #note if it is a note.'),
  );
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
    const setting = { number, text: value.replace(/ +/g, ' ') };
    if (isTurn(grouped, { number, text }, open === 'note' || open === 'description')) {
      addTurn(grouped, { number, text });
    } else if (SETTING.test(name)) {
      addSetting(grouped, name, setting);
    } else if (name === 'description' && OWN_SETTINGS.test(setting.text)) {
      addOwnSettings(grouped, setting);
      open = '';
      continue;
    } else if (name === 'note') {
      addNote(grouped, value);
    } else if (name !== 'character-encoding') {
      // Annotators tag their notes, as in "#endgame", so among the turns that is no pragma.
      if (open === 'note' && (!pragma || turns.length > 0)) {
        addNote(grouped, text);
        continue;
      }
      if (!pragma && open === 'description') {
        headers.push(`${headers.pop()} ${text}`);
        continue;
      }
      if (!pragma)
        throw lineError(
          number,
          coded('gcg-line-start', 'A line must begin with # or >, not {text}.', { text: quote(text) }),
        );
      headers.push(`#${word} ${value}`.trim());
    }
    open = name;
  }
  return grouped;
}

/** Nothing if the file lacks the setting. Names its line in whatever `parse` throws. */
export function readSetting<Value>(
  { settings }: GroupedLines,
  name: string,
  parse: (text: string) => Value,
): Value | undefined {
  const line = settings.get(name);
  return line && withLineInErrors(line.number, () => parse(line.text));
}
