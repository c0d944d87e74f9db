// The rules again, on bit planes and in place, for searches that play millions of turns a second.
export { type Board, copyBoard, countFilled, countFree, createBoard, loadBoard, toGrid } from './board.ts';
export { columnOfMove, encodeMove, heightOfMove, type MoveCode, moveCode, nameMove, TURN } from './move.ts';
export { createMoveList, isOver, listLegal, listMatching, type MoveList, moveAt } from './move-list.ts';
export { filledMask, freeMask, HIGH, LOCKED, LOW, MIDDLE, offsetOf, readTile, STRIDE } from './planes.ts';
export { play } from './play.ts';
export { hideUnseen, imagine, loadVisible } from './sight.ts';
