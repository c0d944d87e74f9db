// What a board asks of the engine: which game its attributes start, and hints.
import type { GameController } from '../../../ui/game-controller.ts';
import { randomSeed, type SetupAttributes, type SetupFields } from '../../../ui/game-loader.ts';
import { today } from '../../../ui/today.ts';
import { searchEngine } from '../engine/index.ts';
import { hasFixedBoard } from '../rules/modes.ts';
import type { Setup, State, TurnEvent } from '../rules/state.ts';
import { ADD_ON, type Board } from './board-interface.ts';

export type Game = GameController<Setup, State, TurnEvent>;

const CUSTOM_FIELDS = ['rows', 'columns', 'faces', 'action', 'locks'] as const;
const FIELDS = ['mode', 'seed', ...CUSTOM_FIELDS, 'board', 'supply', 'stage'] as const;

/** How the attributes describe a game to start. */
export const SETUP_ATTRIBUTES: SetupAttributes<Board, Setup, State> = {
  fields: FIELDS,

  /** An empty attribute counts as unset. */
  read(board) {
    const fields: SetupFields = {};
    for (const field of FIELDS) {
      const value = board[field] ?? '';
      // Copied, since a framework's reactive list cannot be sent to a worker.
      const plain = Array.isArray(value) ? Array.from(value, String) : String(value);
      if (typeof plain !== 'string' || plain.trim()) fields[field] = plain;
    }
    if ('stage' in fields) fields.mode ??= 'journey';
    if (CUSTOM_FIELDS.some((field) => field in fields)) fields.mode ??= 'custom';
    return fields;
  },

  normalise(value, field) {
    const text = String(value ?? '').trim();
    return field === 'mode' || field === 'action' ? text.toLowerCase() : text;
  },

  start: (fields, board) => ({
    seed: /daily/i.test(String(fields.mode)) ? today() : randomSeed(),
    ...(board[ADD_ON]?.completeSetup(fields) ?? fields),
  }),

  /** The next game does not inherit a loaded game's seed, board or supply, unless its mode has a fixed board. */
  restart(attributes, setup, { mode, rows, columns, faces, action, locks }) {
    if (Object.keys(attributes).length > 0) return attributes;
    if (hasFixedBoard(mode)) return { ...setup };
    if (mode === 'journey') return { mode, stage: setup?.stage };
    return mode === 'custom' ? { mode, rows, columns, faces, action, locks } : { mode };
  },
};

export type Hint = { move: string; matches: boolean };

/** Finds a hint and marks the game as assisted. `show` is not called if the game is over or has moved on. */
export function findHint(
  game: Game,
  show: (hint: Hint | undefined, state: State) => void,
): Promise<{ move: string } | undefined> {
  return game.search(async (state, signal) => {
    if (state.over) return undefined;
    const hint = await searchEngine.ask('hint', state, signal);
    if (hint && state.mode !== 'puzzle') await game.markAssisted(state);
    signal.throwIfAborted();
    show(hint, state);
    return hint && { move: hint.move };
  });
}
