// Reads and writes the text of a GCG file.

import { type CodedMessage, coded, codedError } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { formatPosition, parsePosition } from '../cgp.ts';
import { seatAfter } from '../ending.ts';
import { parseRack, parseTiles, pipesToBrackets, USUAL_RACK } from '../file-notation.ts';
import { EMPTY_BOARD } from '../grid.ts';
import { formatLayout, LAYOUTS, parseLayout } from '../layouts.ts';
import { checkPosition } from '../position.ts';
import { type GcgDetails, isOwnTurn, type Position, type Turn } from '../state.ts';
import { atLine, type Line, lineError, linesOf, MAX_FILE_BYTES, withLineInErrors } from '../text-lines.ts';
import { DEFAULT_SET, type HasTiles, type TileSet, tileSetOf } from '../tile-sets/index.ts';
import { LARGEST_RACK } from '../tiles.ts';
import { doubleLeftovers, splitLeftovers } from './doubled-leftovers.ts';
import { type GroupedLines, groupLines, OWN_DESCRIPTION, OWN_PREFIX, readSetting } from './group-lines.ts';
import { headersNaming } from './rule-headers.ts';
import { addStandIns, removeStandIns } from './stand-in-racks.ts';
import { type Misfit, TurnChecker } from './turn-checker.ts';
import { formatTurnLine, hasPoints, parseRackField, parseTurnLine, tilesLeftOver } from './turns.ts';

/** A game file, read or about to be written. */
export interface GcgFile extends GcgDetails, HasTiles {
  readonly names: readonly string[];
  readonly rackSize: 7 | 8;
  /** 225 spaces. */
  readonly layout: string;
  /** The position that the game began from, as CGP. */
  readonly opening?: string;
  readonly turns: readonly Turn[];
}

export interface ParsedGcg {
  gcg: GcgFile;
  /** Each names its line. */
  warnings: CodedMessage[];
  misfit: Misfit;
}

const LONGEST_NAME = 200;

export const tooLargeError = (): Error => codedError('gcg-too-large', 'The file is over the limit of 1 MB.');

function parsePlayer(text: string): { nick: string; name: string } {
  const [nick = ''] = text.split(' ', 1);
  const name = text.slice(nick.length + 1) || nick;
  if (!nick) throw codedError('gcg-player-unnamed', 'The player has no nickname.');
  if (Math.max(nick.length, name.length) > LONGEST_NAME)
    throw codedError('gcg-name-too-long', 'The name is over {most} characters.', { most: LONGEST_NAME });
  return { nick, name };
}

function readPlayers(grouped: GroupedLines, last: Line): { nick: string; name: string }[] {
  const found = [1, 2, 3, 4].map((number) => readSetting(grouped, `player${number}`, parsePlayer));
  const players = found.filter((player) => player !== undefined);
  const missing = found.indexOf(undefined);
  if (missing < 0 || missing >= Math.max(2, players.length)) return players;
  throw lineError(
    (grouped.turns[0] ?? last).number,
    coded('gcg-player-missing', 'The header #player{number} is missing.', { number: missing + 1 }),
  );
}

function parseRackSize(text: string): GcgFile['rackSize'] {
  if (text !== '7' && text !== '8')
    throw codedError('gcg-rack-size', 'A rack holds 7 or 8 tiles, not {text}.', { text: quote(text) });
  return text === '7' ? 7 : 8;
}

/** Between two players, the leftovers that one gains are the other's rack. */
function leftoverRack(turns: readonly Turn[], seat: number, players: number, set: TileSet): string {
  const settled = turns.findLast((turn) => {
    const isLoss = turn.score < 0;
    return (
      turn.type === 'leftovers' && (turn.seat === seat ? isLoss : !isLoss && !turn.rack && players === 2)
    );
  });
  return settled ? set.sort(tilesLeftOver(settled, set).slice(0, LARGEST_RACK)) : '';
}

/** Only capitals are tiles, since `#incomplete` may have a remark instead. */
function isRackInCapitals(text: string, set: TileSet): boolean {
  const tiles = text === set.inCapitals(text) && parseTiles(pipesToBrackets(text), set);
  return Boolean(tiles && tiles.length <= LARGEST_RACK);
}

/** `#rack1` gives that player's rack, and `#incomplete` that of the player to move, if no `#rack` does. */
function readLastRacks(
  grouped: GroupedLines,
  turns: readonly Turn[],
  players: number,
  checker: TurnChecker,
): { lastRacks: string[]; warnings: CodedMessage[] } {
  const { set, rackSize } = checker;
  const seats = [...Array(players).keys()];
  const resigned = seats.map((seat) => turns.some((turn) => turn.seat === seat && turn.type === 'resign'));
  const toPlay = seatAfter({ resigned }, turns.findLast(({ type }) => isOwnTurn(type))?.seat ?? -1);
  const isSettled = turns.some(({ type }) => type === 'leftovers');
  const hasRack = !isSettled && isRackInCapitals(grouped.settings.get('incomplete')?.text ?? '', set);
  const stated: string[] = [];
  const warnings: CodedMessage[] = [];
  for (const seat of seats) {
    const own = `rack${seat + 1}`;
    const name = hasRack && seat === toPlay && !grouped.settings.has(own) ? 'incomplete' : own;
    stated.push(readSetting(grouped, name, (rack) => parseRackField(rack, set, rackSize)) ?? '');
    const number = grouped.settings.get(name)?.number ?? 0;
    warnings.push(...checker.checkSupply(...stated).map((warning) => atLine(number, warning)));
  }
  return { lastRacks: stated.map((rack, seat) => rack || leftoverRack(turns, seat, players, set)), warnings };
}

/** Throws an Error naming the line and the cause. No word is checked, and no header that names a set. */
export function parseGcgText(text: string, set: TileSet): ParsedGcg {
  if (typeof text !== 'string') throw new Error(`A game must be text, not ${quote(text)}.`);
  if (text.length > MAX_FILE_BYTES) throw tooLargeError();
  const lines = linesOf(text);
  const last = lines.at(-1);
  if (!last) throw lineError(1, coded('gcg-empty', 'The file is empty.'));
  const grouped = groupLines(lines);
  const players = readPlayers(grouped, last);
  const nicks = players.map(({ nick }) => nick);
  const layout = readSetting(grouped, `${OWN_PREFIX}layout`, parseLayout) ?? LAYOUTS.tournament;
  const statedSize = readSetting(grouped, `${OWN_PREFIX}rack`, parseRackSize);
  const opening = readSetting(grouped, `${OWN_PREFIX}position`, (cgp): Position => {
    const position = parsePosition(cgp, set, statedSize);
    checkPosition({ ...position, layout }, players.length, statedSize ?? USUAL_RACK);
    return position;
  });
  const leftovers = readSetting(grouped, `${OWN_PREFIX}leftovers`, (racks) =>
    racks.split('/').map((rack) => parseRack(rack, set)),
  );

  const scores = opening?.scores ?? players.map(() => 0);
  const checker = new TurnChecker(
    { tiles: set.id, board: opening?.board ?? EMPTY_BOARD, scores, layout },
    statedSize ?? USUAL_RACK,
  );
  // We wrote it, so every tile of several letters has its brackets. A stored game must not be guessed at again.
  const isExact = grouped.settings.has(`${OWN_PREFIX}tiles`);
  const warnings: CodedMessage[] = [];
  const written = grouped.turns.map(({ number, text: line, notes }): Turn => {
    const { turn, warnings: turnWarnings } = withLineInErrors(number, () =>
      checker.enter(parseTurnLine(line, nicks, set, isExact)),
    );
    warnings.push(...turnWarnings.map((warning) => atLine(number, warning)));
    return notes.length > 0 ? removeStandIns({ ...turn, note: notes.join('\n') }, set) : turn;
  });
  const turns = leftovers ? splitLeftovers(written, scores, leftovers, set) : written;
  const { lastRacks, warnings: rackWarnings } = readLastRacks(grouped, turns, players.length, checker);
  if (turns.length === 0 && !opening && !lastRacks.some(Boolean))
    throw lineError(
      last.number,
      coded('gcg-no-turns', 'The file ends before its first turn. It may be cut short.'),
    );
  const hasEight = turns.some(({ rack, tiles }) => Math.max(rack.length, tiles.length) === LARGEST_RACK);
  const gcg: GcgFile = {
    names: players.map(({ name }) => name),
    tiles: set.id,
    nicks,
    headers: grouped.headers.join('\n'),
    rackSize: statedSize ?? (hasEight ? 8 : 7),
    layout,
    opening: opening && formatPosition(opening),
    turns,
    lastRacks,
  };
  return { gcg, warnings: [...warnings, ...rackWarnings], misfit: checker.misfit };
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

/** Such as `rack 8`. A game that GCG can describe has none. */
function ownSettingsOf({ layout, rackSize, opening, turns }: GcgFile): string[] {
  const needsRackSize =
    rackSize !== 7 || turns.some(({ rack, tiles }) => Math.max(rack.length, tiles.length) > 7);
  return [
    ...(layout === LAYOUTS.tournament ? [] : [`layout ${formatLayout(layout)}`]),
    ...(needsRackSize ? [`rack ${rackSize}`] : []),
    ...(opening ? [`position ${opening}`] : []),
  ];
}

function formatFile(gcg: GcgFile, headers: readonly string[]): string {
  const { names, turns, lastRacks } = gcg;
  const set = tileSetOf(gcg);
  const nicks = uniqueNicks(gcg.nicks);
  const isSettled = turns.some(({ type }) => type === 'leftovers');
  const lines = [
    '#character-encoding UTF-8',
    ...names.map((name, seat) => `#player${seat + 1} ${nicks[seat]} ${onOneLine(name)}`),
    ...headers,
    ...turns.flatMap((turn) => [formatTurnLine(turn, nicks[turn.seat] ?? '', set), ...noteLines(turn.note)]),
    ...lastRacks.map((rack, seat) => !isSettled && rack && `#rack${seat + 1} ${set.format(rack)}`),
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}

/** The text that an imported game's record and link hold. Released versions read it, so it must not change. */
export function formatGcgText(gcg: GcgFile): string {
  const { id } = tileSetOf(gcg);
  const settings = [...ownSettingsOf(gcg), ...(id === DEFAULT_SET ? [] : [`tiles ${id}`])];
  return formatFile(gcg, [gcg.headers, ...settings.map((setting) => `#${OWN_PREFIX}${setting}`)]);
}

/** The text for other programs. They keep a file's last description, so ours comes before any other. */
export function formatExport(gcg: GcgFile): string {
  const set = tileSetOf(gcg);
  const opening = gcg.opening ? parsePosition(gcg.opening, set) : undefined;
  const firstScores = opening?.scores ?? gcg.names.map(() => 0);
  const doubled = doubleLeftovers(gcg.turns, firstScores, set);
  const settings = [
    ...ownSettingsOf(gcg),
    ...(doubled ? [`leftovers ${doubled.racks.map((rack) => set.format(rack)).join('/')}`] : []),
    ...(set.isBuiltIn ? [] : [`tiles ${set.id}`]),
  ];
  const description = settings.length > 0 ? `#description ${OWN_DESCRIPTION} ${settings.join('; ')};` : '';
  const turns = addStandIns(doubled?.turns ?? gcg.turns, opening?.board ?? EMPTY_BOARD, set);
  return formatFile({ ...gcg, turns }, [description, headersNaming(set, gcg.headers)]);
}
