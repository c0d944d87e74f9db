// The entry `tileturn/match3`. docs/reference/match3.md describes it.

export { areNeighbours, Match3 } from './match3.ts';
export type { Cell, Match, Match3Options, Movement, SavedGame, Tile, Wave } from './types.ts';
