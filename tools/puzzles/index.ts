// What the tests use. They load it bundled, as the tool runs, since the test runner slows the search tenfold.
export { countTiles, freeCells } from '../../src/games/turn/rules/grid.ts';
export { apply, formatBoard, legalMoves, start } from '../../src/games/turn/rules/index.ts';
export { BUDGET, solve } from '../../src/games/turn/search/puzzles/solve.ts';
export { areVariants, choosePack } from './choose.ts';
export { Dice } from './dice.ts';
export { toGrid } from './draft.ts';
export { isClean } from './grow.ts';
export { prove } from './prove.ts';
export { RECIPES } from './recipes.ts';
export { undoMove } from './undo-move.ts';
