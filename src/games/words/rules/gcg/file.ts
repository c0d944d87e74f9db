// Reads and writes the text of a GCG file.

import { quote } from '../../../../core/error-messages.ts';
import { formatCgp, parsePosition } from '../cgp.ts';
import { EMPTY_BOARD } from '../grid.ts';
import { formatLayout, LAYOUTS, parseLayout } from '../layouts.ts';
import { checkPosition } from '../position.ts';
import type { GcgDetails, Position, Turn } from '../state.ts';
import {
  type Line,
  lineError,
  linesOf,
  MAX_FILE_BYTES,
  prefixLineNumber,
  withLineInErrors,
} from '../text-lines.ts';
import { LARGEST_RACK, parseRack } from '../tiles.ts';
import { type GroupedLines, groupLines, LAYOUT_PRAGMA, POSITION_PRAGMA, RACK_PRAGMA } from './group-lines.ts';
import { formatTurnLine, hasPoints, parseTurnLine, TurnChecker } from './turns.ts';

/** A game file, read or about to be written. */
export interface GcgFile extends GcgDetails {
  readonly names: readonly string[];
  readonly rackSize: 7 | 8;
  /** 225 spaces. */
  readonly layout: string;
  /** The position that the game began from, as CGP. */
  readonly opening?: string;
  readonly turns: readonly Turn[];
}

const LONGEST_NAME = 200;
export const TOO_LARGE = 'The file is over the limit of 1 MB.';

function readSetting<Value>(
  { settings }: GroupedLines,
  name: string,
  parse: (text: string) => Value,
): Value | undefined {
  const line = settings.get(name);
  return line && withLineInErrors(line.number, () => parse(line.text));
}

function parsePlayer(text: string): { nick: string; name: string } {
  const [nick = ''] = text.split(' ', 1);
  const name = text.slice(nick.length + 1) || nick;
  if (!nick) throw new Error('The player has no nickname.');
  if (Math.max(nick.length, name.length) > LONGEST_NAME)
    throw new Error(`The name is over ${LONGEST_NAME} characters.`);
  return { nick, name };
}

function readPlayers(grouped: GroupedLines, last: Line): { nick: string; name: string }[] {
  const found = [1, 2, 3, 4].map((number) => readSetting(grouped, `player${number}`, parsePlayer));
  const players = found.filter((player) => player !== undefined);
  const missing = found.indexOf(undefined);
  if (missing < 0 || missing >= Math.max(2, players.length)) return players;
  throw lineError((grouped.turns[0] ?? last).number, `The header #player${missing + 1} is missing.`);
}

function parseRackSize(text: string): GcgFile['rackSize'] {
  if (text !== '7' && text !== '8') throw new Error(`A rack holds 7 or 8 tiles, not ${quote(text)}.`);
  return text === '7' ? 7 : 8;
}

/** Between two players, the leftovers that one gains are the other's rack. */
function readLastRacks(grouped: GroupedLines, turns: Turn[], players: number): string[] {
  return Array.from({ length: players }, (_, seat) => {
    const settled = turns.findLast((turn) => {
      const isLoss = turn.score < 0;
      return (
        turn.type === 'leftovers' && (turn.seat === seat ? isLoss : !isLoss && !turn.rack && players === 2)
      );
    });
    const leftovers = settled?.move.slice(1, -1).slice(0, LARGEST_RACK) ?? '';
    return readSetting(grouped, `rack${seat + 1}`, parseRack) || parseRack(leftovers);
  });
}

/** Throws an Error naming the line and the cause. No word is checked. */
export function parseGcgText(text: string): { gcg: GcgFile; warnings: string[] } {
  if (typeof text !== 'string') throw new Error(`A game must be text, not ${quote(text)}.`);
  if (text.length > MAX_FILE_BYTES) throw new Error(TOO_LARGE);
  const lines = linesOf(text);
  const last = lines.at(-1);
  if (!last) throw lineError(1, 'The file is empty.');
  const grouped = groupLines(lines);
  const players = readPlayers(grouped, last);
  const nicks = players.map(({ nick }) => nick);
  const layout = readSetting(grouped, LAYOUT_PRAGMA, parseLayout) ?? LAYOUTS.tournament;
  const statedSize = readSetting(grouped, RACK_PRAGMA, parseRackSize);
  const opening = readSetting(grouped, POSITION_PRAGMA, (cgp): Position => {
    const position = parsePosition(cgp);
    checkPosition({ ...position, layout }, players.length, statedSize ?? 7);
    return position;
  });

  const checker = new TurnChecker({ board: EMPTY_BOARD, scores: players.map(() => 0), ...opening, layout });
  const warnings: string[] = [];
  const turns = grouped.turns.map(({ number, text: line, notes }): Turn => {
    const { turn, warnings: turnWarnings } = withLineInErrors(number, () =>
      checker.enter(parseTurnLine(line, nicks)),
    );
    warnings.push(...turnWarnings.map((warning) => prefixLineNumber(number, warning)));
    return notes.length > 0 ? { ...turn, note: notes.join('\n') } : turn;
  });
  const lastRacks = readLastRacks(grouped, turns, players.length);
  if (turns.length === 0 && !opening && !lastRacks.some(Boolean))
    throw lineError(last.number, 'The file ends before its first turn. It may be cut short.');
  const hasEight = turns.some(({ rack, tiles }) => Math.max(rack.length, tiles.length) === LARGEST_RACK);
  const gcg: GcgFile = {
    names: players.map(({ name }) => name),
    nicks,
    headers: grouped.headers.join('\n'),
    rackSize: statedSize ?? (hasEight ? 8 : 7),
    layout,
    opening: opening && formatCgp({ ...opening, layout: LAYOUTS.tournament }),
    turns,
    lastRacks,
  };
  return { gcg, warnings };
}

/** Whatever it holds, a name stays on its own line. */
function onOneLine(text: string): string {
  return linesOf(text)
    .map((line) => line.text)
    .join(' ');
}

function uniqueNicks(nicks: readonly string[]): string[] {
  const taken: string[] = [];
  for (const [seat, given] of nicks.entries()) {
    let nick = given;
    while (taken.includes(nick)) nick += seat + 1;
    taken.push(nick);
  }
  return taken;
}

/** A later line that could be taken for a turn or a pragma begins a note of its own, which reads back the same. */
function noteLines(note = ''): string[] {
  return linesOf(note).map(({ text }, index) =>
    index === 0 || /^[#>]/.test(text) || hasPoints(text) ? `#note ${text}` : text,
  );
}

export function formatGcgText(gcg: GcgFile): string {
  const { names, headers, layout, rackSize, opening, turns, lastRacks } = gcg;
  const nicks = uniqueNicks(gcg.nicks);
  const isSettled = turns.some(({ type }) => type === 'leftovers');
  const needsRackSize =
    rackSize !== 7 || turns.some(({ rack, tiles }) => Math.max(rack.length, tiles.length) > 7);
  const lines = [
    '#character-encoding UTF-8',
    ...names.map((name, seat) => `#player${seat + 1} ${nicks[seat]} ${onOneLine(name)}`),
    headers,
    layout !== LAYOUTS.tournament && `#${LAYOUT_PRAGMA} ${formatLayout(layout)}`,
    needsRackSize && `#${RACK_PRAGMA} ${rackSize}`,
    opening && `#${POSITION_PRAGMA} ${opening}`,
    ...turns.flatMap((turn) => [formatTurnLine(turn, nicks[turn.seat] ?? ''), ...noteLines(turn.note)]),
    ...lastRacks.map((rack, seat) => !isSettled && rack && `#rack${seat + 1} ${rack}`),
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
