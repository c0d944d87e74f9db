import type { Mode } from './state.ts';

export const GAME = 'turn';
export const RULES_VERSION = 1;

/** The core rules' options, which only custom mode may change. */
export const STANDARD = { rows: 8, columns: 7, faces: 4, action: 'turn', locks: 5 } as const;

export const TILES_PER_LEVEL = 60;
const LOCK_PERCENT_PER_LEVEL = 5;

export function levelAfter(mode: Mode, cleared: number): number {
  return mode === 'levels' ? 1 + Math.floor(cleared / TILES_PER_LEVEL) : 1;
}

/** The chance, in percent, that a new tile arrives locked. */
export function lockPercent(level: number): number {
  return Math.min(100, LOCK_PERCENT_PER_LEVEL * (level - 1));
}

export function showsNextTiles(mode: Mode): boolean {
  return mode !== 'classic';
}

export function wavePoints(tiles: number, wave: number): number {
  return 10 * tiles * wave;
}
