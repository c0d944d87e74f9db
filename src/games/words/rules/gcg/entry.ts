// One `>nick: RACK MOVE +score total` line, as written.
import { quote } from '../../../../core/messages.ts';
import { PASS, RESIGN } from '../parse-move.ts';
import type { Turn } from '../state.ts';
import { asTyped } from '../text-lines.ts';
import { parseRack, totalValue } from '../tiles.ts';
import { RESIGNED, WITHDRAWN } from './sheet.ts';

export interface Entry extends Pick<Turn, 'type' | 'move' | 'rack' | 'score' | 'total'> {
  /** Those with the line's nickname, which two players may share. */
  readonly seats: number[];
}

const SPACE = /^(\d+[a-z]|[a-z]\d+)$/i;
const NOT_A_PLAY = /^[-(]/;

/** Whether a line has a signed score and then a total, as every turn has. */
export const hasPoints = (text: string): boolean => / \+?[+-]\d+ +-?\d+( |$)/.test(asTyped(text));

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
    throw new Error(`A turn must begin with a nickname and a colon, not ${quote(line)}.`);
  throw new Error(`No #player line has the nickname ${quote(line.slice(0, line.indexOf(':')))}.`);
}

/** Some programs write a loss as `+-10`. */
function parseNumber(what: string, text: string | undefined): number {
  if (text === undefined) throw new Error(`The ${what} is missing. The file may be cut short.`);
  if (!/^\+?-?\d{1,9}$/.test(text))
    throw new Error(`The ${what} must be a whole number, not ${quote(text)}.`);
  return Number(text.replace('+', '')) || 0;
}

/** In capitals it may also be four tiles left over, which their value gives away. */
function isTimePenalty(move: string, score: number): boolean {
  const value = totalValue('TIME');
  return move === '(TIME)' ? ![-value, value, 2 * value].includes(score) : move.toLowerCase() === '(time)';
}

function classify(move: string, score: number, remark = ''): Pick<Entry, 'type' | 'move'> {
  if (!NOT_A_PLAY.test(move)) return { type: 'play', move };
  // A word processor makes one dash of two.
  if (move === WITHDRAWN || (move === PASS && score < 0)) return { type: 'withdrawn', move: WITHDRAWN };
  if (move === PASS) return remark === RESIGNED ? { type: 'resign', move: RESIGN } : { type: 'pass', move };
  if (/^-[1-8]$/.test(move)) return { type: 'exchange', move };
  if (/^-[a-z?]+$/i.test(move)) return { type: 'exchange', move: `-${parseRack(move.slice(1))}` };
  if (/^\(challenge\)$/i.test(move)) return { type: 'challenge', move: '(challenge)' };
  if (isTimePenalty(move, score)) return { type: 'time', move: '(time)' };
  // The leftovers of three racks may be listed together.
  if (/^\([a-z?]{0,24}\)$/i.test(move)) return { type: 'leftovers', move: move.toUpperCase() };
  throw new Error(`${quote(move)} is no move.`);
}

/** Throws an Error naming what is wrong. Any words after the total are left out. */
export function parseEntry(text: string, nicks: readonly string[]): Entry {
  const { seats, rest } = splitNick(text, nicks);
  const words = asTyped(rest).trim().split(/ +/, 10);
  const [first = ''] = words;
  const rack = SPACE.test(first) || NOT_A_PLAY.test(first) ? '' : parseRack(words.shift() ?? '');
  const move = words.splice(0, NOT_A_PLAY.test(words[0] ?? '') ? 1 : 2).join(' ');
  if (!move) throw new Error('The move is missing. The file may be cut short.');
  const score = parseNumber('score', words[0]);
  return { seats, rack, score, total: parseNumber('total', words[1]), ...classify(move, score, words[2]) };
}
