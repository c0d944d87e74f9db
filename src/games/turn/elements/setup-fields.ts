// The attributes that describe a game to start.
import { randomSeed, type SetupAttributes, type SetupFields } from '../../../ui/game-loader.ts';
import { today } from '../../../ui/today.ts';
import { hasFixedBoard } from '../rules/modes.ts';
import type { Setup, State } from '../rules/state.ts';
import type { BoardAttributes } from './attributes.ts';

const CUSTOM_FIELDS = ['rows', 'columns', 'faces', 'action', 'locks'] as const;
const FIELDS = ['mode', 'seed', ...CUSTOM_FIELDS, 'board', 'supply'] as const;

export const SETUPS: SetupAttributes<BoardAttributes, Setup, State> = {
  fields: FIELDS,

  /** An empty attribute counts as unset. */
  read(board) {
    const fields: SetupFields = {};
    for (const field of FIELDS) {
      const value = board[field] ?? '';
      // Made plain, since a framework's reactive list cannot be sent to a worker.
      const plain = Array.isArray(value) ? Array.from(value, String) : String(value);
      if (typeof plain !== 'string' || plain.trim()) fields[field] = plain;
    }
    if (CUSTOM_FIELDS.some((field) => field in fields)) fields.mode ??= 'custom';
    return fields;
  },

  normalise(value, field) {
    const text = String(value ?? '').trim();
    return field === 'mode' || field === 'action' ? text.toLowerCase() : text;
  },

  start: (fields) => ({ seed: /daily/i.test(String(fields.mode)) ? today() : randomSeed(), ...fields }),

  /** A loaded game's seed, board and supply were its own, and go with it. */
  restart(attributes, setup, { mode, rows, columns, faces, action, locks }) {
    if (Object.keys(attributes).length > 0) return attributes;
    if (hasFixedBoard(mode)) return { ...setup };
    return mode === 'custom' ? { mode, rows, columns, faces, action, locks } : { mode };
  },
};
