// What hints and reviews need of a look-ahead, in any mode.
import type { Move } from '../rules/moves.ts';

/** Judges moves in sampled futures of one position, from what its player sees and nothing else. A move is a number of its own choosing. */
export interface MoveJudge {
  /** The work done so far. A node takes about as long as the kernel takes to clear one tile. */
  readonly nodes: number;
  /** What the move last judged scored by itself. */
  readonly ownPoints: number;
  /** The moves that a hint chooses among. */
  listCandidates(): number[];
  encodeMove(move: Move): number;
  nameMove(move: number): string;
  /** Chooses the unseen tiles and locks. Moves judged in the same future differ less by luck. */
  sampleFuture(sample: number): void;
  /** The worth of a move and the turns after it, in the future last sampled. */
  worthOf(move: number): number;
}

/** About half a millisecond. */
const NODES_BETWEEN_PAUSES = 20_000;

/** Makes the function that says, once for each stretch of a judge's work, that it is time to yield. */
export function pauseTimer(judge: MoveJudge): () => boolean {
  let pausedAt = 0;
  return () => {
    if (judge.nodes < pausedAt + NODES_BETWEEN_PAUSES) return false;
    pausedAt = judge.nodes;
    return true;
  };
}
