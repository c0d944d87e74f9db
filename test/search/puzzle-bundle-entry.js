// What the puzzles' tests run. They bundle it, since the search is ten times slower in Vite's module runner.
export { puzzleParOn } from '../../src/games/turn/app/daily/dates.ts';
export { countTiles, freeCells } from '../../src/games/turn/rules/grid.ts';
export { apply, formatBoard, legalMoves, start } from '../../src/games/turn/rules/index.ts';
export { makeDailyPuzzle } from '../../src/games/turn/search/puzzles/daily-puzzle.ts';
export { isClean } from '../../src/games/turn/search/puzzles/generator/grow.ts';
export { SeededRandom } from '../../src/games/turn/search/puzzles/generator/random.ts';
export { reverseMove, toGrid } from '../../src/games/turn/search/puzzles/generator/reverse-move.ts';
export { SOLVER_LIMITS, solve } from '../../src/games/turn/search/puzzles/solve.ts';
export { areVariants, choosePack } from '../../tools/puzzles/choose-pack.ts';
export { prove } from '../../tools/puzzles/prove.ts';
export { RECIPES } from '../../tools/puzzles/recipes.ts';
