import type { Recipe } from '../../src/games/turn/search/puzzles/generator/grow.ts';
import type { PuzzleStats } from '../../src/games/turn/search/puzzles/generator/stats.ts';

/** Written for their lessons, which are in the packs. Their pars are proved like any other. */
export const TUTORIAL = [
  '.../.../rur',
  '.d./.d./.r.',
  'l../l../rll',
  'l../d../d../rld',
  '..../.ll./lrur',
  '...r/...r/uulu',
  '.../DrD/LLd',
];

/** A run of puzzles with one par. */
export interface ParGroup {
  readonly par: number;
  readonly count: number;
}

export interface PackRecipe extends Recipe {
  readonly id: string;
  readonly groups: readonly ParGroup[];
}

/** `counts` are for one par after another. */
function groups(firstPar: number, counts: readonly number[]): ParGroup[] {
  return counts.map((count, index) => ({ par: firstPar + index, count }));
}

const isDirect = (puzzle: PuzzleStats): boolean => puzzle.sidesteps === 0;
const isTangled = (puzzle: PuzzleStats): boolean =>
  puzzle.longestCascade >= 2 && puzzle.trappedTurns >= 3 && !puzzle.greedyClears;

export const RECIPES: readonly PackRecipe[] = [
  {
    id: 'warm-up',
    groups: groups(2, [7, 9, 4]),
    columns: [3, 5],
    mostRows: 5,
    mostTiles: () => 9,
    mostSolutions: () => 4,
    cascades: 25,
    misses: 20,
    decoys: 'all',
    theme: (puzzle) => puzzle.locks === 0 && puzzle.tiles >= 6 && isDirect(puzzle),
    bonus: (puzzle) => -2 * puzzle.sidesteps - puzzle.tiles / 8,
  },
  {
    id: 'locks',
    groups: groups(3, [7, 8, 5]),
    columns: [3, 6],
    mostRows: 5,
    mostTiles: (par) => 2 * par + 6,
    mostSolutions: () => 4,
    cascades: 10,
    misses: 20,
    decoys: 25,
    theme: (puzzle) => 2 * puzzle.locks >= puzzle.tiles && puzzle.tiles >= 9 && isDirect(puzzle),
    bonus: (puzzle) => -puzzle.trappedTurns / 2 - 2 * puzzle.sidesteps,
  },
  {
    id: 'cascades',
    groups: groups(2, [4, 6, 6, 4]),
    columns: [4, 7],
    mostRows: 6,
    mostTiles: (par) => 2 * par + 13,
    mostSolutions: () => 4,
    cascades: 55,
    misses: 10,
    decoys: 60,
    theme: (puzzle) => puzzle.longestCascade >= 3 && puzzle.trappedTurns > 0 && isDirect(puzzle),
    bonus: (puzzle) => puzzle.cascadeWaves - 2 * puzzle.sidesteps,
  },
  {
    id: 'traps',
    groups: groups(4, [7, 7, 6]),
    columns: [4, 6],
    mostRows: 6,
    mostTiles: (par) => 2 * par + 9,
    mostSolutions: () => 3,
    cascades: 15,
    misses: 15,
    decoys: 55,
    theme: (puzzle) => puzzle.openingTraps > 0 && !puzzle.greedyClears && isDirect(puzzle),
    bonus: (puzzle) => puzzle.openingTraps / 2 - 2 * puzzle.sidesteps,
  },
  {
    id: 'misses',
    groups: groups(3, [2, 4, 5, 5, 4]),
    columns: [3, 6],
    mostRows: 6,
    mostTiles: (par) => 2 * par + 6,
    mostSolutions: () => 6,
    cascades: 35,
    misses: 45,
    decoys: 40,
    theme: (puzzle) => puzzle.sidesteps > 0 && puzzle.trappedTurns > 0 && !puzzle.greedyClears,
    bonus: (puzzle) => 3 * Math.min(puzzle.sidesteps, 2),
  },
  {
    id: 'tangles',
    groups: groups(6, [6, 8, 6]),
    columns: [4, 7],
    mostRows: 7,
    mostTiles: (par) => 2 * par + 9,
    mostSolutions: (par) => par + 1,
    cascades: 25,
    misses: 25,
    decoys: 35,
    theme: (puzzle) => isTangled(puzzle),
    bonus: (puzzle) => Math.min(puzzle.cascadeWaves, 2) + Math.min(puzzle.sidesteps, 1),
  },
  {
    id: 'summit',
    groups: groups(8, [7, 8, 5]),
    columns: [5, 7],
    mostRows: 8,
    mostTiles: (par) => Math.min(3 * par + 3, 30),
    mostSolutions: (par) => Math.max(par, 2 ** (par / 2)),
    cascades: 25,
    misses: 35,
    decoys: 30,
    isPromising: (puzzle) =>
      puzzle.par < 4 || (puzzle.sidesteps > 0 && puzzle.trappedTurns >= puzzle.par / 3 - 1),
    theme: (puzzle) => isTangled(puzzle) && puzzle.sidesteps > 0,
    bonus: (puzzle) => Math.min(puzzle.cascadeWaves, 2) + 2 * Math.min(puzzle.sidesteps, 2),
  },
];
