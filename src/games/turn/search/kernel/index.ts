// The rules again, on bit planes and in place, for searches that play millions of turns a second.
export { type Board, copyBoard, countFilled, countFree, createBoard, loadBoard, toGrid } from './board.ts';
export { hideUnseen, imagine, loadVisible } from './hidden-tiles.ts';
export { encodeMove, type MoveCode, nameMove } from './move.ts';
export { createMoveList, listLegal, listMatching, type MoveList, moveAt } from './moves.ts';
export { play } from './play.ts';
