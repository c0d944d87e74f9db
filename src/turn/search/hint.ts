import type { Work } from '../../core/work.ts';
import { fall } from '../rules/fall.ts';
import type { Grid } from '../rules/grid.ts';
import { matchedCells } from '../rules/matches.ts';
import { wavePoints } from '../rules/modes.ts';
import { candidateMoves, formatMove, makesMatch, moved, type Position } from '../rules/moves.ts';

export interface Hint {
  move: string;
  /** False when nothing matches, and the move only prepares the next one. */
  matches: boolean;
}

/** The points of a cascade in which no new tile happens to match. */
function visiblePoints(start: Grid): number {
  let grid = start;
  let points = 0;
  let strangers = 0;
  // Each new tile gets a face of its own, past the real faces and the lock bit.
  const stranger = (): number => ++strangers * 16;
  for (let cells = matchedCells(grid), wave = 1; cells.length > 0; cells = matchedCells(grid), wave++) {
    points += wavePoints(cells.length, wave);
    grid = { ...grid, tiles: fall(grid, cells, stranger).tiles };
  }
  return points;
}

function countMatchingMoves(position: Position): number {
  return [...candidateMoves(position)].filter((move) => makesMatch(position, move)).length;
}

/** The move that scores most from the tiles on the board; failing a match, the miss that opens the most. */
export function* findHint(position: Position): Work<Hint | undefined> {
  const candidates = [...candidateMoves(position)];
  const matching = candidates.filter((move) => makesMatch(position, move));
  const matches = matching.length > 0;
  if (!matches && position.action === 'swap') return undefined;

  let best: Hint | undefined;
  let bestValue = -1;
  for (const move of matches ? matching : candidates) {
    const grid = moved(position, move);
    const value = matches ? visiblePoints(grid) : countMatchingMoves({ ...position, ...grid });
    if (value > bestValue) {
      best = { move: formatMove(position, move), matches };
      bestValue = value;
    }
    yield;
  }
  return best;
}
