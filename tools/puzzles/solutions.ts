// Breadth-first search that keeps everything, where the app's solver stops at the first solution.
import type { State } from '../../src/games/turn/rules/state.ts';
import { nameMove } from '../../src/games/turn/search/kernel/index.ts';
import { FULL } from '../../src/games/turn/search/puzzles/key-table.ts';
import { FIRST, Positions } from '../../src/games/turn/search/puzzles/positions.ts';

export interface Solutions {
  /** Every shortest solution. */
  readonly all: readonly (readonly string[])[];
  /** How many positions lie within par turns of the start. */
  readonly nearby: number;
}

/** Every shortest solution, or nothing if there is none or it takes more than `room` positions. */
export function findSolutions(state: State, room: number): Solutions | undefined {
  const positions = new Positions(state, room);
  // The positions first reached after n turns are numbered from layers[n] up to layers[n + 1].
  const layers = [FIRST, positions.size];
  /** Every move from one layer into the next, as parallel lists. */
  const steps = { from: [] as number[], move: [] as number[], to: [] as number[] };
  while (positions.cleared === undefined) {
    const [begin = 0, end = 0] = layers.slice(-2);
    if (begin === end) return undefined;
    for (let position = begin; position < end; position++) {
      for (const move of positions.moves(position)) {
        const next = positions.after(position, move);
        if (next === FULL) return undefined;
        if (next < end) continue;
        steps.from.push(position);
        steps.move.push(move);
        steps.to.push(next);
      }
    }
    layers.push(positions.size);
  }

  const endings = new Map<number, string[][]>([[positions.cleared, [[]]]]);
  for (let step = steps.to.length - 1; step >= 0; step--) {
    const rests = endings.get(steps.to[step] ?? 0);
    if (!rests) continue;
    const from = steps.from[step] ?? 0;
    const move = nameMove(state, steps.move[step] ?? 0);
    const longer = [...rests.map((rest) => [move, ...rest]), ...(endings.get(from) ?? [])];
    endings.set(from, longer);
  }
  return { all: endings.get(FIRST) ?? [], nearby: positions.size };
}

/** How many positions any play at all can reach, or `Infinity` if more than `most`. */
export function countReachable(state: State, most: number): number {
  const positions = new Positions(state, most);
  for (let position = FIRST; position < positions.size; position++) {
    if (positions.moves(position).some((move) => positions.after(position, move) === FULL)) return Infinity;
  }
  return positions.size;
}
