import { formatExport } from '../gcg/file.ts';
import type { Turn } from '../state.ts';
import type { Row } from './score-sheet.ts';

/** Macondo ends the game at a time penalty, so those come last wherever they were typed. */
const ORDER: Partial<Record<Turn['type'], number>> = { leftovers: 1, time: 2 };

/** The rows as a GCG file. There must be at least one, and all must fit. */
export function formatRows(rows: readonly [Row, ...Row[]], names: readonly string[]): string {
  const { tiles, layout } = rows[0].before;
  const totals = names.map(() => 0);
  const racks = names.map(() => '_');
  const turns = rows
    .flatMap((row) => row.turns)
    .sort((one, other) => (ORDER[one.type] ?? 0) - (ORDER[other.type] ?? 0))
    .map((turn) => {
      const { seat, type } = turn;
      const total = (totals[seat] ?? 0) + turn.score;
      totals[seat] = total;
      racks[seat] = turn.rack || (racks[seat] ?? '');
      // Quackle takes a bonus or a penalty without a rack for leftovers. No program reads that rack.
      const rack = type === 'time' || type === 'challenge' ? racks[seat] : turn.rack;
      return { ...turn, rack, total };
    });
  const nicks = names.map((name) => name.replace(/[^\p{L}\p{N}]+/gu, '_'));
  return formatExport({ names, nicks, tiles, layout, rackSize: 7, headers: '', lastRacks: [], turns });
}
