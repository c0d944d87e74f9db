// A game's `snapshot` column: what a list needs of its last position, so that listing replays nothing.
import { EMPTY_BOARD } from '../../games/words/rules/grid.ts';
import type { State, View } from '../../games/words/rules/index.ts';
import {
  type HasTiles,
  type SetName,
  tileSetOf,
  tilesField,
} from '../../games/words/rules/tile-sets/index.ts';
import type { GameRow } from '../store/tables.ts';

type Snapshot = Pick<View, 'tiles' | 'board' | 'scores' | 'resigned' | 'toPlay' | 'turn' | 'over' | 'ending'>;

export function formatSnapshot({
  tiles,
  board,
  scores,
  resigned,
  toPlay,
  turn,
  over,
  ending,
}: State): string {
  return JSON.stringify({ tiles, board, scores, resigned, toPlay, turn, over, ending } satisfies Snapshot);
}

/** Until the deal there is no record, so the snapshot alone names the tiles. An English game needs none. */
export function formatWaitingSnapshot(options: HasTiles): string | null {
  const named = tilesField(tileSetOf(options));
  return named.tiles ? JSON.stringify(named) : null;
}

export function snapshotOf({ snapshot, seat_count }: Pick<GameRow, 'snapshot' | 'seat_count'>): Snapshot {
  const stored = JSON.parse(snapshot ?? '{}');
  if ('board' in stored) return stored;
  const [scores, resigned] = [Array(seat_count).fill(0), Array(seat_count).fill(false)];
  return { board: EMPTY_BOARD, scores, resigned, toPlay: 0, turn: 0, over: false, ...stored };
}

/** To spread into a setup or an answer. It is empty for English. */
export function tilesFieldOf({ snapshot }: Pick<GameRow, 'snapshot'>): { tiles?: SetName } {
  const { tiles } = JSON.parse(snapshot ?? '{}');
  return tiles ? { tiles } : {};
}
