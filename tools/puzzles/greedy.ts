import { countTiles } from '../../src/games/turn/rules/grid.ts';
import { legalMoves } from '../../src/games/turn/rules/moves.ts';
import type { State } from '../../src/games/turn/rules/state.ts';
import { play } from './playthrough.ts';

/** The positions after the quickest matches that turning a single tile can make. */
function quickestMatches(state: State): State[] {
  let tries = legalMoves(state).map((move) => ({ move, after: state }));
  for (let turns = 1; turns < state.faces; turns++) {
    tries = tries.map(({ move, after }) => ({ move, after: play(after, move).state }));
    const matches = tries.filter(({ after }) => after.cleared > state.cleared);
    if (matches.length > 0) return matches.map(({ after }) => after);
  }
  return [];
}

/** Whether always taking the quickest match, and of those the biggest, clears the board if ties go well. */
export function greedyClears(state: State): boolean {
  if (countTiles(state) === 0) return true;
  const matches = quickestMatches(state);
  const most = Math.max(...matches.map((after) => after.cleared));
  return matches.some((after) => after.cleared === most && greedyClears(after));
}
