// `tileturn/turn/rules`. Whatever is exported here stays in every later release.
export { addMove, formatRecord, redo, undo } from '../../../core/record.ts';
export { apply } from './apply.ts';
export { formatBoard } from './grid.ts';
export { matchingMoves } from './moves.ts';
export { legalMoves } from './moves-left.ts';
export { createRecord, type TurnRecord } from './record.ts';
export { parseRecord, replay } from './rules.ts';
export { start } from './start.ts';
export type { Action, Flight, Mode, Setup, State, TurnEvent } from './state.ts';
