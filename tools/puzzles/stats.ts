import { countTiles, freeCells } from '../../src/games/turn/rules/grid.ts';
import { matchingMoves } from '../../src/games/turn/rules/moves.ts';
import type { State } from '../../src/games/turn/rules/state.ts';
import { greedyClears } from './greedy.ts';
import { play, playThrough } from './playthrough.ts';
import { dissection } from './variants.ts';

/** What a puzzle is like. Each count is the least over its shortest solutions, so none can get round it. */
export interface Study {
  readonly state: State;
  readonly par: number;
  readonly tiles: number;
  readonly locks: number;
  /** Shortest solutions, counting every order of the same turns. */
  readonly solutions: number;
  /** The different ways in which they group the tiles. */
  readonly ideas: readonly string[];
  readonly longestCascade: number;
  /** Waves that no turn sets off directly. */
  readonly cascadeWaves: number;
  readonly sidesteps: number;
  readonly spins: number;
  /** Matches at the start after which the board cannot be cleared. */
  readonly openingTraps: number;
  /** Turns of the solution at which such a match is on offer. */
  readonly trappedTurns: number;
  readonly greedyClears: boolean;
}

function least<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return Math.min(...items.map(measure));
}

/** `all` is every shortest solution, and `isLost` says when a board can no longer be cleared. */
export function study(
  state: State,
  all: readonly (readonly string[])[],
  isLost: (state: State) => boolean,
): Study {
  const plays = all.map((moves) => playThrough(state, moves));
  const traps = new Map<string, number>();
  const trapsAt = (position: State): number => {
    const key = position.tiles.join();
    const count =
      traps.get(key) ?? matchingMoves(position).filter((move) => isLost(play(position, move).state)).length;
    traps.set(key, count);
    return count;
  };
  return {
    state,
    par: least(all, (moves) => moves.length),
    tiles: countTiles(state),
    locks: countTiles(state) - freeCells(state).length,
    solutions: all.length,
    ideas: [...new Set(plays.map(({ waves }) => dissection(state, waves)))],
    longestCascade: least(plays, (each) => each.longestCascade),
    cascadeWaves: least(plays, (each) => each.cascadeWaves),
    sidesteps: least(plays, (each) => each.sidesteps),
    spins: least(plays, (each) => each.spins),
    openingTraps: trapsAt(state),
    trappedTurns: least(plays, ({ states }) => states.filter((position) => trapsAt(position) > 0).length),
    greedyClears: greedyClears(state),
  };
}
