// The turn lines of a GCG file, `>nick: RACK MOVE +score total`: reading, writing and checking them on a board.
import { errorFrom } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { along, EMPTY_BOARD, withoutTiles, withTiles } from '../grid.ts';
import { LAYOUTS } from '../layouts.ts';
import { LARGE_BOARD } from '../other-rules.ts';
import { PASS, parsePlacement, parseStart, RESIGN } from '../parse-move.ts';
import { examinePlay, explainMisplay } from '../play.ts';
import { isOwnTurn, type Placed, type Position, type Turn } from '../state.ts';
import { normalisePunctuation } from '../text-lines.ts';
import {
  LARGEST_RACK,
  nameOfTile,
  parseRack,
  TILE_SET,
  tilesOf,
  toRackTiles,
  totalValue,
  without,
} from '../tiles.ts';

/** Follows the total of a pass, where other programs allow any words. */
const RESIGNED = 'resigned';
const WITHDRAWN = '--';

/** A turn line as it is written, before it is checked. */
export interface TurnLine extends Pick<Turn, 'type' | 'move' | 'rack' | 'score' | 'total'> {
  /** Those with the line's nickname, which two players may share. */
  readonly seats: number[];
}

const SPACE = /^(\d+[a-z]|[a-z]\d+)$/i;
const NOT_A_PLAY = /^[-(]/;

/** Quackle writes `_` for a rack that is empty or unknown. */
export const parseRackField = (text: string): string => (text === '_' ? '' : parseRack(text));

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

/** In capitals it may also be four tiles left over, which the score then shows. */
function isTimePenalty(move: string, score: number): boolean {
  const value = totalValue('TIME');
  return move === '(TIME)' ? ![-value, value, 2 * value].includes(score) : move.toLowerCase() === '(time)';
}

function classify(move: string, score: number, remark = ''): Pick<TurnLine, 'type' | 'move'> {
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
export function parseTurnLine(text: string, nicks: readonly string[]): TurnLine {
  const { seats, rest } = splitNick(text, nicks);
  const words = normalisePunctuation(rest).trim().split(/ +/, 10);
  const [first = ''] = words;
  const rack = SPACE.test(first) || NOT_A_PLAY.test(first) ? '' : parseRackField(words.shift() ?? '');
  const move = words.splice(0, NOT_A_PLAY.test(words[0] ?? '') ? 1 : 2).join(' ');
  if (!move) throw new Error('The move is missing. The file may be cut short.');
  const score = parseNumber('score', words[0]);
  return { seats, rack, score, total: parseNumber('total', words[1]), ...classify(move, score, words[2]) };
}

/** Other programs know these lines by their minus, even when they cost nothing. */
export function isLoss({ type, rack, score }: Turn): boolean {
  return score < 0 || (score === 0 && (type === 'withdrawn' || (type === 'leftovers' && rack !== '')));
}

export function formatTurnLine(turn: Turn, nick: string): string {
  const { type, rack, move, score, total } = turn;
  const points = `${isLoss(turn) ? '-' : '+'}${Math.abs(score)} ${total}`;
  return `>${nick}: ${rack} ${type === 'resign' ? `${PASS} ${points} ${RESIGNED}` : `${move} ${points}`}`;
}

/** What checking a line on the board finds. `worth` has the scores that would be right, if that can be known. */
type Finding = Partial<Pick<Turn, 'move' | 'tiles' | 'words'>> & { worth?: number[] };

const signed = (score: number): string => `${score < 0 ? '' : '+'}${score}`;

/** Quackle does not name its board, but the first word on a 21 × 21 one covers K11. */
function coversLargeCentre(start: string, word: string): boolean {
  const { cell, direction } = parseStart(start);
  const centre = parseStart('K11').cell;
  return [...word].some((_, index) => along(cell, direction, index) === centre);
}

/** Follows a file's turns on a board. What cannot have happened is refused, and what only looks wrong is a warning. */
export class TurnChecker {
  readonly #layout: string;
  readonly #totals: number[];
  #board: string;
  /** The play that could still be withdrawn. */
  #lastPlay?: { seat: number; tiles: readonly Placed[]; score: number };
  #lastMover = -1;
  #warnings: string[] = [];
  /** One tile too many would otherwise be reported at every turn that it is held. */
  readonly #reportedExtras = new Set<string>();

  constructor({ layout, board, scores }: Pick<Position, 'layout' | 'board' | 'scores'>) {
    this.#layout = layout;
    this.#board = board;
    this.#totals = [...scores];
  }

  /** The turn keeps its recorded score and total, whatever the warnings. */
  enter(line: TurnLine): { turn: Turn; warnings: string[] } {
    this.#warnings = [];
    const { type, move, rack, score, total } = line;
    const seat = this.#seatOf(line);
    const { worth, ...found } = this.#examine(line, seat);
    if (worth && !worth.includes(score))
      this.#warnings.push(
        `The score is recorded as ${signed(score)}, but works out as ${worth.map(signed).join(' or ')}.`,
      );
    const sum = (this.#totals[seat] ?? 0) + score;
    if (sum !== total) this.#warnings.push(`The total is recorded as ${total}, but adds up to ${sum}.`);
    this.#totals[seat] = total;
    if (isOwnTurn(type)) this.#lastMover = seat;
    return {
      turn: { type, seat, move, rack, tiles: [], words: [], score, total, ...found },
      warnings: this.#warnings,
    };
  }

  /** A warning if the board leaves too few tiles for these racks together. */
  checkSupply(...racks: string[]): string[] {
    const extra = this.#findExtra(racks.join(''));
    const holders = racks.filter((rack) => extra && rack.includes(extra));
    const subject = holders.length > 1 ? `racks ${holders.join(' and ')} have` : `rack ${holders[0]} has`;
    return extra ? [`The ${subject} more of the tile ${nameOfTile(extra)} than the set has left.`] : [];
  }

  #findExtra(tiles: string): string | undefined {
    const extras = without(tiles, without(TILE_SET, toRackTiles(this.#board)));
    const extra = [...extras].find((tile) => !this.#reportedExtras.has(tile));
    if (extra) this.#reportedExtras.add(extra);
    return extra;
  }

  /** A partial rack may lack some of the tiles that are spent, as long as it has room for them. */
  #checkSpent(rack: string, spent: string, verb: string): void {
    const unlisted = without(spent, rack);
    if (unlisted && rack.length + unlisted.length > Math.max(7, spent.length))
      this.#warnings.push(`The rack ${rack} lacks the ${nameOfTile(unlisted.charAt(0))} that is ${verb}.`);
    const extra = this.#findExtra(spent);
    if (extra) this.#warnings.push(`The tile set has no other ${nameOfTile(extra)}.`);
    this.#warnings.push(...this.checkSupply(rack));
  }

  /** Where a nickname is shared, the running totals tell the players apart, and failing that the order of play. */
  #seatOf({ seats, type, score, total }: TurnLine): number {
    const fitting = seats.filter((seat) => (this.#totals[seat] ?? 0) + score === total);
    const likely = fitting.length > 0 ? fitting : seats;
    const from = this.#lastMover + (isOwnTurn(type) ? 1 : 0);
    return likely.find((seat) => seat >= from) ?? Math.min(...likely);
  }

  #examine(line: TurnLine, seat: number): Finding {
    switch (line.type) {
      case 'play':
        return this.#play(line, seat);
      case 'withdrawn':
        return this.#withdraw(seat);
      case 'leftovers': {
        this.#warnings.push(...this.checkSupply(line.move.slice(1, -1)));
        const value = totalValue(line.move);
        return { worth: line.score < 0 ? [-value] : [value, 2 * value] };
      }
      case 'challenge':
      case 'time':
        return {};
      default:
        this.#checkSpent(line.rack, line.move.replace(/[^A-Z?]/g, ''), 'exchanged');
        return { worth: [0] };
    }
  }

  #play({ move: written, rack }: TurnLine, seat: number): Finding {
    const [start = '', word = ''] = written.split(' ');
    const isFirstOnUsualBoard = this.#board === EMPTY_BOARD && this.#layout === LAYOUTS.tournament;
    if (isFirstOnUsualBoard && coversLargeCentre(start, word)) throw new Error(LARGE_BOARD);
    const play = examinePlay(
      { layout: this.#layout, board: this.#board },
      parsePlacement({ board: this.#board }, start, word),
    );
    if ('fault' in play) throw errorFrom(explainMisplay(play));
    const { move, tiles, score } = play;
    if (tiles.length > LARGEST_RACK)
      throw new Error(`The play lays ${tiles.length} tiles, more than a rack holds.`);

    this.#checkSpent(rack, tilesOf(tiles), 'played');
    this.#board = withTiles(this.#board, tiles);
    this.#lastPlay = { seat, tiles, score };
    return { move, tiles, words: play.words.map((formed) => formed.word), worth: [score] };
  }

  #withdraw(seat: number): Finding {
    const play = this.#lastPlay;
    if (play?.seat !== seat)
      throw new Error('Only the last play can be withdrawn, by the player who made it.');
    this.#board = withoutTiles(this.#board, play.tiles);
    this.#lastPlay = undefined;
    return { tiles: play.tiles, worth: [-play.score] };
  }
}
