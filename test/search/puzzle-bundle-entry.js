// What the puzzles' tests run. They bundle it, since the search is ten times slower in Vite's module runner.
export { countTiles, freeCells } from '../../src/games/turn/rules/grid.ts';
export { apply, formatBoard, legalMoves, start } from '../../src/games/turn/rules/index.ts';
export { SOLVER_LIMITS, solve } from '../../src/games/turn/search/puzzles/solve.ts';
export { areVariants, choosePack, isClean } from '../../tools/puzzles/grow.ts';
export { SeededRandom } from '../../tools/puzzles/random.ts';
export { RECIPES } from '../../tools/puzzles/recipes.ts';
export { reverseMove, toGrid } from '../../tools/puzzles/reverse-move.ts';
export { prove } from '../../tools/puzzles/stats.ts';
