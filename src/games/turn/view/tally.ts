import { freeCells } from '../rules/grid.ts';
import { levelAfter, TILES_PER_LEVEL } from '../rules/modes.ts';
import type { State } from '../rules/state.ts';

/** The figures that a HUD shows. */
export interface Tally {
  score: number;
  level: number;
  /** From 0 to 1: how far the level or the stage has got or, in other modes, the share of cells with a free tile. */
  progress: number;
  /** Unlocked tiles. */
  free: number;
  /** In Journey, the hits still needed. */
  goalsLeft?: number;
}

export function tallyOf(state: State, free = freeCells(state).length): Tally {
  const { mode, score, cleared, tiles, stage, goalsLeft = 0 } = state;
  if (stage) return { score, level: 1, progress: 1 - goalsLeft / stage.goals, free, goalsLeft };
  const progress = mode === 'levels' ? (cleared % TILES_PER_LEVEL) / TILES_PER_LEVEL : free / tiles.length;
  return { score, level: levelAfter(mode, cleared), progress, free };
}
