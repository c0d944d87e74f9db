// The rules again, on bit planes and in place, for searches that play millions of turns a second.
export { type Board, copyBoard, countFilled, countFree, createBoard, loadBoard, toGrid } from './board.ts';
export { hideUnseen, loadVisible, sampleFuture } from './hidden-tiles.ts';
export {
  createMoveList,
  encodeMove,
  listLegal,
  listMatching,
  type MoveCode,
  moveAt,
  nameMove,
} from './moves.ts';
export { play } from './play.ts';
