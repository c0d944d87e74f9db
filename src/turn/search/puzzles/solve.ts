import type { Work } from '../../../core/work.ts';
import { apply } from '../../rules/apply.ts';
import { countTiles, formatBoard } from '../../rules/grid.ts';
import { legalMoves } from '../../rules/moves.ts';
import type { State } from '../../rules/state.ts';

export type Verdict = { kind: 'solved'; moves: string[] } | { kind: 'unsolvable' } | { kind: 'too-large' };

const MOST_POSITIONS = 50_000;

/** A shortest way to clear the board, by breadth-first search. */
export function* solve(state: State): Work<Verdict> {
  const queue = [{ state, moves: [] as string[] }];
  const seen = new Set([formatBoard(state)]);
  for (const { state: position, moves } of queue) {
    if (countTiles(position) === 0) return { kind: 'solved', moves };
    if (seen.size > MOST_POSITIONS) return { kind: 'too-large' };
    for (const move of legalMoves(position)) {
      const outcome = apply(position, move);
      if (!outcome.ok || seen.has(formatBoard(outcome.state))) continue;
      seen.add(formatBoard(outcome.state));
      queue.push({ state: outcome.state, moves: [...moves, move] });
    }
    yield;
  }
  return { kind: 'unsolvable' };
}
