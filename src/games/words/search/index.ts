// `tileturn/words/search`. Whatever is exported here stays in every later release.

export { bestMoves, type RankedMove } from './best-moves.ts';
export { type FoundPlay, findPlays } from './find-plays.ts';
export { chooseMove } from './opponents.ts';
export { type SimulationOptions, simulate } from './simulate.ts';
export type { SimulatedMove } from './simulation.ts';
