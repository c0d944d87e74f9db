// Reads and writes the turn lines of a GCG file, `>nick: RACK MOVE +score total`.
import { codedError } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { parseRack, parseTiles, pipesToBrackets, readingsOf } from '../file-notation.ts';
import { PASS, RESIGN } from '../parse-move.ts';
import type { Turn } from '../state.ts';
import { normalisePunctuation, readEach } from '../text-lines.ts';
import type { TileSet } from '../tile-sets/index.ts';
import { LARGEST_RACK } from '../tiles.ts';

/** Follows the total of a pass, where other programs allow any words. */
const RESIGNED = 'resigned';
const WITHDRAWN = '--';
/** The leftovers of three racks may be listed together. */
const MOST_LEFTOVERS = 3 * LARGEST_RACK;

/** A turn line as it is written, before it is checked. */
export interface TurnLine extends Pick<Turn, 'type' | 'move' | 'rack' | 'score' | 'total'> {
  /** Those with the line's nickname, which two players may share. */
  readonly seats: number[];
}

const SPACE = /^(\d+[a-z]|[a-z]\d+)$/i;
const NOT_A_PLAY = /^[-(]/;

/** Quackle writes `_` for a rack that is empty or unknown. */
export const parseRackField = (text: string, set: TileSet, size?: number): string =>
  text === '_' ? '' : parseRack(pipesToBrackets(text), set, size);

/** The tiles of a line of leftovers. */
export const tilesLeftOver = ({ move }: Pick<Turn, 'move'>, set: TileSet): string =>
  parseTiles(move.slice(1, -1), set) ?? '';

/** Whether a line has a signed score and then a total, as every turn has. */
export const hasPoints = (text: string): boolean =>
  / \+?[+-]\d+ +-?\d+( |$)/.test(normalisePunctuation(text));

/** A nickname may hold a colon, so the line is matched against those that are known. */
function splitNick(text: string, nicks: readonly string[]): { seats: number[]; rest: string } {
  const line = text.slice(1).trim().replace(/ +/g, ' ').replace(' :', ':');
  const startsWith = (nick: string): boolean => line.startsWith(`${nick}:`);
  const resembles = (nick: string): boolean =>
    line.slice(0, nick.length + 1).toLowerCase() === `${nick}:`.toLowerCase();
  const longestFirst = [...nicks].sort((one, other) => other.length - one.length);
  const nick = longestFirst.find(startsWith) ?? longestFirst.find(resembles);
  if (nick !== undefined)
    return {
      seats: [...nicks.keys()].filter((seat) => nicks[seat] === nick),
      rest: line.slice(nick.length + 1),
    };
  if (!line.includes(':'))
    throw codedError('gcg-no-nickname', 'A turn must begin with a nickname and a colon, not {text}.', {
      text: quote(line),
    });
  throw codedError('gcg-unknown-nickname', 'No #player line has the nickname {nickname}.', {
    nickname: quote(line.slice(0, line.indexOf(':'))),
  });
}

/** Some programs write a loss as `+-10`. */
const parseNumber = (text: string): number | undefined =>
  /^\+?-?\d{1,9}$/.test(text) ? Number(text.replace('+', '')) || 0 : undefined;

function parseScore(text?: string): number {
  if (text === undefined)
    throw codedError('gcg-no-score', 'The score is missing. The file may be cut short.');
  const score = parseNumber(text);
  if (score !== undefined) return score;
  throw codedError('gcg-score', 'The score must be a whole number, not {text}.', { text: quote(text) });
}

function parseTotal(text?: string): number {
  if (text === undefined)
    throw codedError('gcg-no-total', 'The total is missing. The file may be cut short.');
  const total = parseNumber(text);
  if (total !== undefined) return total;
  throw codedError('gcg-total', 'The total must be a whole number, not {text}.', { text: quote(text) });
}

/** In capitals it may also be four tiles left over, which the score then shows. */
function isTimePenalty(move: string, score: number, set: TileSet): boolean {
  const value = set.totalValue('TIME');
  return move === '(TIME)' ? ![-value, value, 2 * value].includes(score) : move.toLowerCase() === '(time)';
}

function classify(move: string, score: number, set: TileSet, remark = ''): Pick<TurnLine, 'type' | 'move'> {
  if (!NOT_A_PLAY.test(move)) return { type: 'play', move };
  // A word processor makes one dash of two.
  if (move === WITHDRAWN || (move === PASS && score < 0)) return { type: 'withdrawn', move: WITHDRAWN };
  if (move === PASS) return remark === RESIGNED ? { type: 'resign', move: RESIGN } : { type: 'pass', move };
  if (/^-[1-8]$/.test(move)) return { type: 'exchange', move };
  if (move.startsWith(PASS) && parseTiles(move.slice(1), set))
    return { type: 'exchange', move: `-${set.format(parseRack(move.slice(1), set))}` };
  if (/^\(challenge\)$/i.test(move)) return { type: 'challenge', move: '(challenge)' };
  if (isTimePenalty(move, score, set)) return { type: 'time', move: '(time)' };
  const left = /^\(.*\)$/.test(move) ? parseTiles(move.slice(1, -1), set) : undefined;
  if (left !== undefined && left.length <= MOST_LEFTOVERS)
    return { type: 'leftovers', move: `(${set.format(left)})` };
  throw codedError('gcg-unknown-move', '{move} is no move.', { move: quote(move) });
}

/**
 * A line's readings, the likeliest first. There are several only if it has a tile such as CH without brackets, and
 * `isExact` is false. Throws an Error naming what is wrong. Any words after the total are left out.
 */
export function parseTurnLine(
  text: string,
  nicks: readonly string[],
  set: TileSet,
  isExact: boolean,
): TurnLine[] {
  const { seats, rest } = splitNick(text, nicks);
  const words = pipesToBrackets(normalisePunctuation(rest)).trim().split(/ +/, 10);
  const [first = ''] = words;
  const writtenRack = SPACE.test(first) || NOT_A_PLAY.test(first) ? '' : (words.shift() ?? '');
  const writtenMove = words.splice(0, NOT_A_PLAY.test(words[0] ?? '') ? 1 : 2).join(' ');
  const readings = (field: string): string[] => (isExact ? [field] : readingsOf(field, set));

  const racks = readEach(readings(writtenRack), (rack) => parseRackField(rack, set));
  if (!writtenMove) throw codedError('gcg-no-move', 'The move is missing. The file may be cut short.');
  const points = { score: parseScore(words[0]), total: parseTotal(words[1]) };
  const moves = readEach(readings(writtenMove), (move) => classify(move, points.score, set, words[2]));
  // A word cannot have C and H as two tiles, though a rack can.
  if (!NOT_A_PLAY.test(writtenMove)) moves.reverse();
  return moves.flatMap((move) => racks.map((rack) => ({ seats, rack, ...points, ...move })));
}

/** Other programs know these lines by their minus, even when they cost nothing. */
export function isLoss({ type, rack, score }: Turn): boolean {
  return score < 0 || (score === 0 && (type === 'withdrawn' || (type === 'leftovers' && rack !== '')));
}

export function formatTurnLine(turn: Turn, nick: string, set: TileSet): string {
  const { type, rack, move, score, total } = turn;
  const points = `${isLoss(turn) ? '-' : '+'}${Math.abs(score)} ${total}`;
  return `>${nick}: ${set.format(rack)} ${type === 'resign' ? `${PASS} ${points} ${RESIGNED}` : `${move} ${points}`}`;
}
