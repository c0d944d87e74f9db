import { countTiles } from './grid.ts';
import type { Mode, State } from './state.ts';
import { isLocked } from './tile.ts';

export const GAME = 'turn';
export const RULES_VERSION = 1;

/** The core rules' options, which only custom mode may change. */
export const STANDARD = { rows: 8, columns: 7, faces: 4, action: 'turn', locks: 5 } as const;

export function standardOf(mode: Mode | undefined): Omit<typeof STANDARD, 'locks'> & { locks: number } {
  return mode === 'puzzle' ? { ...STANDARD, locks: 0 } : STANDARD;
}

export const DAILY_TURNS = 30;

/** The rules have no clock, so the caller ends a Blitz with this move when its time is up. It takes no turn. */
export const STOP = 'stop';

export const TILES_PER_LEVEL = 60;
const LOCK_PERCENT_PER_LEVEL = 5;

export function levelAfter(mode: Mode, cleared: number): number {
  return mode === 'levels' ? 1 + Math.floor(cleared / TILES_PER_LEVEL) : 1;
}

/** The chance, in percent, that a new tile arrives locked. */
export function lockPercent(level: number): number {
  return Math.min(100, LOCK_PERCENT_PER_LEVEL * (level - 1));
}

/** The turns after which a game ends. */
export function turnLimit({ mode, stage }: Pick<State, 'mode' | 'stage'>): number {
  return mode === 'daily' ? DAILY_TURNS : (stage?.turns ?? Infinity);
}

/** Whether a game that is over reached its goal: a stage's, a cleared puzzle, or the last turn or second with a tile free. */
export function isWon(state: State): boolean {
  if (state.stage) return state.won === true;
  if (state.mode === 'puzzle') return countTiles(state) === 0;
  return state.action === 'turn' && !state.tiles.every(isLocked);
}

/** Whether starting again gives the same board. */
export function hasFixedBoard(mode: string): boolean {
  return mode === 'daily' || mode === 'puzzle';
}

export function showsNextTiles(mode: Mode): boolean {
  return mode !== 'classic' && mode !== 'puzzle';
}

export function wavePoints(tiles: number, wave: number): number {
  return 10 * tiles * wave;
}
