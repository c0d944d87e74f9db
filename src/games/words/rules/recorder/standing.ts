import { SCORELESS_ROUNDS } from '../ending.ts';
import { USUAL_RACK } from '../file-notation.ts';
import { EMPTY_BOARD } from '../grid.ts';
import { parseLayout } from '../layouts.ts';
import type { Spaces } from '../play.ts';
import type { Turn } from '../state.ts';
import { tileSetOf } from '../tile-sets/index.ts';
import { toRackTiles, without } from '../tiles.ts';

/** One line of a score sheet, as text. An empty rack is unknown, and an empty score is worked out. */
export interface Entry {
  readonly rack: string;
  readonly move: string;
  readonly score: string;
  /** Who a time penalty is for. */
  readonly seat?: number;
}

export interface RecordedGame {
  /** A tile set's name, or its table. */
  readonly tiles: string;
  /** A layout's name, or its spaces. */
  readonly layout: string;
  /** Whether the player who goes out gains the leftovers twice, or gains them from the other player. */
  readonly leftovers: 'doubled' | 'moved';
  readonly entries: readonly Entry[];
}

/** The game between two entries. */
export interface Standing extends Spaces, Pick<RecordedGame, 'leftovers'> {
  readonly scores: readonly number[];
  readonly toPlay: number;
  /** How many tiles each player holds. */
  readonly held: readonly number[];
  /** The tiles that each player is known to have kept. */
  readonly kept: readonly string[];
  readonly scoreless: number;
  /** The play that may still be challenged, and the game before it. */
  readonly lastPlay?: { readonly turn: Turn; readonly before: Standing };
  /** Whether the leftovers have been counted. */
  readonly isSettled: boolean;
}

export const otherSeat = (seat: number): number => 1 - seat;
const unseenIn = (standing: Standing): string =>
  without(tileSetOf(standing).all, toRackTiles(standing.board));

export const tilesInBag = (standing: Standing): number =>
  standing.held.reduce((left, count) => left - count, unseenIn(standing).length);

/** Whether only the leftovers remain to be counted. */
export function hasStopped({ held, scoreless, isSettled }: Standing): boolean {
  return !isSettled && (held.includes(0) || scoreless >= SCORELESS_ROUNDS * held.length);
}

/** What a player kept. Once the bag is empty, one whole rack gives the other away. */
export function knownRack(standing: Standing, seat: number): string {
  const { kept, held } = standing;
  const others = kept[otherSeat(seat)] ?? '';
  const rest = without(unseenIn(standing), others);
  return others.length === held[otherSeat(seat)] && rest.length === held[seat] ? rest : (kept[seat] ?? '');
}

export function firstStanding(game: RecordedGame): Standing {
  return {
    tiles: game.tiles,
    layout: parseLayout(game.layout),
    leftovers: game.leftovers,
    board: EMPTY_BOARD,
    scores: [0, 0],
    toPlay: 0,
    held: [USUAL_RACK, USUAL_RACK],
    kept: ['', ''],
    scoreless: 0,
    isSettled: false,
  };
}
