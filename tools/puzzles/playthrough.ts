// What a solution is like to play, read from the plain rules' events.
import { apply } from '../../src/games/turn/rules/apply.ts';
import { formatCell } from '../../src/games/turn/rules/grid.ts';
import { start } from '../../src/games/turn/rules/start.ts';
import type { State, TurnEvent } from '../../src/games/turn/rules/state.ts';

export interface Playthrough {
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

export function play(state: State, move: string): { state: State; events: readonly TurnEvent[] } {
  const outcome = apply(state, move);
  if (!outcome.ok) throw new Error(`${move} cannot be played: ${outcome.reason}`);
  return outcome;
}

export function playThrough(first: State, moves: readonly string[]): Playthrough {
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
