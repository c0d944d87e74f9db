// Measures what a puzzle is like to play.
import { apply } from '../../../rules/apply.ts';
import { countTiles, formatCell, freeCells } from '../../../rules/grid.ts';
import { matchingMoves } from '../../../rules/moves.ts';
import { legalMoves } from '../../../rules/moves-left.ts';
import { start } from '../../../rules/start.ts';
import type { State, TurnEvent } from '../../../rules/state.ts';
import { groupingOf } from './variants.ts';

/** What a solution is like to play, read from the plain rules' events. */
interface Playthrough {
  /** The position before each move. */
  readonly states: readonly State[];
  /** Each wave's tiles, named by the cells in which they started. */
  readonly waves: readonly (readonly string[])[];
  /** The most waves that one turn sets off. */
  readonly longestCascade: number;
  /** Waves after a turn's first. */
  readonly cascadeWaves: number;
  /** Turns of a tile that has been turned before. */
  readonly spins: number;
  /** Tiles turned by a miss that take no part in the next match: they are set up, or put out of the way. */
  readonly sidesteps: number;
}

export function startPuzzle(board: string): State {
  return start({ mode: 'puzzle', seed: '', board });
}

function play(state: State, move: string): { state: State; events: readonly TurnEvent[] } {
  const outcome = apply(state, move);
  if (!outcome.ok) throw new Error(`${move} cannot be played: ${outcome.reason}`);
  return outcome;
}

function playThrough(first: State, moves: readonly string[]): Playthrough {
  const states: State[] = [];
  const events: TurnEvent[] = [];
  let state = first;
  for (const move of moves) {
    const outcome = play(state, move);
    states.push(state);
    events.push(...outcome.events);
    state = outcome.state;
  }

  const origins = new Map(first.tiles.map((_, cell) => [formatCell(first, cell), formatCell(first, cell)]));
  const originOf = (cell: string): string => origins.get(cell) ?? cell;
  const turned = new Set<string>();
  const turnedSinceMatch = new Set<string>();
  const waves: string[][] = [];
  let longestCascade = 0;
  let sidesteps = 0;
  for (const event of events) {
    if (event.type === 'turn') {
      turned.add(originOf(event.cell));
      turnedSinceMatch.add(event.cell);
    } else if (event.type === 'clear') {
      waves.push(event.cells.map(originOf));
      longestCascade = Math.max(longestCascade, event.wave);
      sidesteps += [...turnedSinceMatch].filter((cell) => !event.cells.includes(cell)).length;
      turnedSinceMatch.clear();
    } else if (event.type === 'fall') {
      for (const { from, to } of event.falls) origins.set(to, originOf(from));
    }
  }
  const cascadeWaves = events.filter((event) => event.type === 'clear' && event.wave > 1).length;
  return { states, waves, longestCascade, cascadeWaves, spins: moves.length - turned.size, sidesteps };
}

/** The positions after the quickest matches that turning a single tile can make. */
function quickestMatches(state: State): State[] {
  let tries = legalMoves(state).map((move) => ({ move, after: state }));
  for (let turns = 1; turns < state.faces; turns++) {
    tries = tries.map(({ move, after }) => ({ move, after: play(after, move).state }));
    const matches = tries.filter(({ after }) => after.cleared > state.cleared);
    if (matches.length > 0) return matches.map(({ after }) => after);
  }
  return [];
}

/** Whether always taking the quickest match, and of those the biggest, clears the board if ties go well. */
function greedyClears(state: State): boolean {
  if (countTiles(state) === 0) return true;
  const matches = quickestMatches(state);
  const most = Math.max(...matches.map((after) => after.cleared));
  return matches.some((after) => after.cleared === most && greedyClears(after));
}

/** What a puzzle is like. Each count is the least over its shortest solutions, so none can get round it. */
export interface PuzzleStats {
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
export function measure(
  state: State,
  all: readonly (readonly string[])[],
  isLost: (state: State) => boolean,
): PuzzleStats {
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
    ideas: [...new Set(plays.map(({ waves }) => groupingOf(state, waves)))],
    longestCascade: least(plays, (each) => each.longestCascade),
    cascadeWaves: least(plays, (each) => each.cascadeWaves),
    sidesteps: least(plays, (each) => each.sidesteps),
    spins: least(plays, (each) => each.spins),
    openingTraps: trapsAt(state),
    trappedTurns: least(plays, ({ states }) => states.filter((position) => trapsAt(position) > 0).length),
    greedyClears: greedyClears(state),
  };
}
