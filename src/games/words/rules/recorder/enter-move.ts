// What each kind of move does to a recorded game, apart from the totals and whose turn it is. Each throws an Error
// naming why the move does not fit.
import { codedError, errorFrom } from '../../../../core/coded-message.ts';
import { leftovers } from '../ending.ts';
import { parseRack, USUAL_RACK } from '../file-notation.ts';
import { TurnChecker, warnOfUnlisted } from '../gcg/turn-checker.ts';
import { withTiles } from '../grid.ts';
import { PASS } from '../parse-move.ts';
import type { Play } from '../play.ts';
import type { Turn } from '../state.ts';
import { normalisePunctuation } from '../text-lines.ts';
import { type TileSet, tileSetOf } from '../tile-sets/index.ts';
import { BLANK, tilesOf, without } from '../tiles.ts';
import { type Entry, knownRack, type Standing, tilesInBag } from './standing.ts';
import { SPELLINGS, type TypedMove } from './typed-move.ts';
import { formatPlay, noSuchTileError, respell } from './typed-word.ts';

export const USUAL_BONUS = 5;
const USUAL_TIME_PENALTY = 10;

export interface Result {
  /** In its standard spelling. */
  readonly entry: Entry;
  /** Its lines in a game file. */
  readonly turns: readonly Turn[];
  /** What it scores by the rules, where another score may be written down. */
  readonly worth?: number;
  readonly after: Standing;
}

type Typed<Kind> = Extract<TypedMove, { kind: Kind }>;

const tooManyError = (count: number): Error =>
  codedError('recorder-too-many-tiles', 'That is too many tiles: the player holds {count} here.', { count });

export function readTiles(text: string, set: TileSet, most: number): string {
  const written = respell(normalisePunctuation(text), set).replace(/[\s,]/g, '');
  const { unknown } = set.parse(written, { others: BLANK });
  if (unknown) throw noSuchTileError(unknown);
  try {
    const tiles = parseRack(written, set, most);
    if (tiles.length <= most) return tiles;
  } catch {
    // Its own limit is that of the largest rack in any game.
  }
  throw tooManyError(most);
}

export function checkSupply(standing: Standing, ...racks: string[]): void {
  const [warning] = new TurnChecker(standing, USUAL_RACK).checkSupply(...racks);
  if (warning) throw errorFrom(warning);
}

/** A partial rack gains the tiles that were spent, as long as it has room for them. */
function completeRack(before: Standing, type: Turn['type'], rack: string, spent: string): string {
  const set = tileSetOf(before);
  const held = before.held[before.toPlay] ?? 0;
  const unlisted = without(spent, rack);
  if (spent.length > held) throw tooManyError(held);
  if (rack.length + unlisted.length > held)
    throw errorFrom(warnOfUnlisted(type, set.format(rack), set.labelOf(unlisted.charAt(0))));
  return set.sort(rack + unlisted);
}

function lineOf(before: Standing, seat: number, line: Pick<Turn, 'type' | 'move' | 'rack' | 'score'>): Turn {
  return { ...line, seat, tiles: [], words: [], total: (before.scores[seat] ?? 0) + line.score };
}

/** A play, a pass or an exchange. `spent` leaves the rack, and is unknown in an exchange that is only counted. */
function takeTurn(
  before: Standing,
  line: Pick<Turn, 'type' | 'move' | 'rack' | 'score'>,
  spent: string | undefined,
): Pick<Result, 'after' | 'turns'> {
  const seat = before.toPlay;
  const rack = completeRack(before, line.type, line.rack, spent ?? '');
  const checker = new TurnChecker(before, USUAL_RACK);
  const { turn, warnings } = checker.enter([{ ...lineOf(before, seat, { ...line, rack }), seats: [seat] }]);
  if (warnings[0]) throw errorFrom(warnings[0]);
  const undrawn = Math.max(0, turn.tiles.length - tilesInBag(before));
  const known = line.rack || knownRack(before, seat);
  const after = {
    ...before,
    board: withTiles(before.board, turn.tiles),
    held: before.held.with(seat, (before.held[seat] ?? 0) - undrawn),
    kept: before.kept.with(seat, spent === undefined ? '' : without(known, spent)),
    scoreless: turn.score > 0 ? 0 : before.scoreless + 1,
  };
  return { after, turns: [turn] };
}

export function enterPlay(before: Standing, play: Play, rack: string, written?: number): Result {
  const { move, score: worth } = play;
  const { after, turns } = takeTurn(before, { type: 'play', move, rack, score: worth }, tilesOf(play.tiles));
  const line = turns[0] as Turn;
  const score = written ?? worth;
  const turn = { ...line, score, total: line.total - worth + score };
  return {
    entry: {
      rack: tileSetOf(before).format(rack),
      move: formatPlay(before, play),
      score: String(written ?? ''),
    },
    after: { ...after, lastPlay: { turn, before } },
    turns: [turn],
    worth,
  };
}

export function enterExchange(before: Standing, { tiles }: Typed<'exchange'>, rack: string): Result {
  const set = tileSetOf(before);
  const held = before.held[before.toPlay] ?? 0;
  const spent = /^\d+$/.test(tiles) ? undefined : readTiles(tiles, set, held);
  const count = spent?.length ?? Number(tiles);
  const inBag = tilesInBag(before);
  if (count === 0)
    throw codedError('recorder-no-exchange', 'Type the tiles that were exchanged, or how many.');
  if (count > held) throw tooManyError(held);
  if (count > inBag)
    throw codedError('recorder-bag-short', 'That is too many tiles: the bag holds {count} here.', {
      count: inBag,
    });
  const move = `${PASS}${spent ? set.format(spent) : count}`;
  const entry = { rack: set.format(rack), move, score: '' };
  return { entry, ...takeTurn(before, { type: 'exchange', move, rack, score: 0 }, spent) };
}

/** A turn that is lost to a challenge is a pass in a game file. */
export function enterPass(before: Standing, kind: 'pass' | 'lost', rack: string): Result {
  const entry = { rack: tileSetOf(before).format(rack), move: SPELLINGS[kind], score: '' };
  return { entry, ...takeTurn(before, { type: 'pass', move: PASS, rack, score: 0 }, '') };
}

export function challengedPlay({ lastPlay }: Standing): NonNullable<Standing['lastPlay']> {
  if (lastPlay) return lastPlay;
  throw codedError('recorder-nothing-challenged', 'There is no play to challenge just before this.');
}

export function enterWithdrawal(standing: Standing): Result {
  const { turn, before } = challengedPlay(standing);
  const { seat, rack, tiles } = turn;
  const line = lineOf(standing, seat, { type: 'withdrawn', move: '--', rack, score: 0 - turn.score });
  return {
    entry: { rack: '', move: SPELLINGS.withdrawn, score: '' },
    after: { ...before, kept: before.kept.with(seat, rack), scoreless: before.scoreless + 1 },
    turns: [{ ...line, tiles }],
  };
}

export function enterBonus(before: Standing, score = USUAL_BONUS): Result {
  const { seat } = challengedPlay(before).turn;
  return {
    entry: { rack: '', move: `${SPELLINGS.bonus}${score}`, score: '' },
    after: before,
    turns: [lineOf(before, seat, { type: 'challenge', move: '(challenge)', rack: '', score })],
  };
}

export function enterTimePenalty(before: Standing, seat: number, points = USUAL_TIME_PENALTY): Result {
  if (points === 0) throw codedError('recorder-no-penalty', 'A penalty takes at least one point.');
  return {
    entry: { rack: '', move: SPELLINGS.time, score: String(points), seat },
    after: before,
    turns: [lineOf(before, seat, { type: 'time', move: '(time)', rack: '', score: -points })],
    worth: -USUAL_TIME_PENALTY,
  };
}

/** Each player's tiles at the end: as they were typed, or as they are known. */
function lastRacks(before: Standing, typed: readonly string[]): string[] {
  const set = tileSetOf(before);
  const seats = [...before.held.keys()];
  if (typed.length === 0) {
    const known = seats.map((seat) => (before.held[seat] === 0 ? '' : knownRack(before, seat)));
    if (known.every((rack, seat) => rack.length === before.held[seat])) return known;
  }
  const out = before.held.indexOf(0);
  const texts =
    typed.length === 1 && out >= 0 ? seats.map((seat) => (seat === out ? '' : (typed[0] ?? ''))) : typed;
  if (texts.length === seats.length) {
    const racks = texts.map((text, seat) => readTiles(text, set, before.held[seat] ?? 0));
    if (racks.every((rack, seat) => rack !== '' || seat === out)) return racks;
  }
  throw codedError(
    'recorder-leftovers-unknown',
    'Nobody has gone out. Check that no move is missing, or type each player’s tiles, as in "end AEI/QV".',
  );
}

export function enterEnd(before: Standing, typed: Typed<'end'>, written?: number): Result {
  const set = tileSetOf(before);
  const racks = lastRacks(before, typed.racks);
  checkSupply(before, ...racks);
  const lines = leftovers({ ...before, racks });
  const [gain, loss] = lines as [Turn, Turn];
  const move = `${SPELLINGS.end} ${typed.racks.length > 0 ? racks.map((rack) => set.format(rack)).join('/') : ''}`;
  const entry = { rack: '', move: move.trim(), score: '' };
  const after = { ...before, isSettled: true };
  if (!racks.includes('')) {
    if (written === undefined) return { entry, after, turns: lines };
    throw codedError(
      'recorder-end-has-no-score',
      'Nobody has gone out, so each player loses the value of their own tiles. Leave the score out.',
    );
  }
  const isDoubled = before.leftovers === 'doubled';
  const worth = isDoubled ? 2 * gain.score : gain.score;
  const score = written ?? worth;
  const turns = [
    lineOf(before, gain.seat, { ...gain, score }),
    ...(isDoubled ? [] : [lineOf(before, loss.seat, { ...loss, score: 0 - score })]),
  ];
  return { entry: { ...entry, score: String(written ?? '') }, after, turns, worth };
}
