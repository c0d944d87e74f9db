// The attributes that describe a game to start.
import { randomSeed, type SetupAttributes } from '../../../ui/game-loader.ts';
import { isLexicon } from '../rules/lexicon/index.ts';
import type { Setup, State } from '../rules/state.ts';
import type { WordsAttributes } from './attributes.ts';

const FIELDS = ['seed', 'players', 'rack', 'layout', 'cgp'] as const;

/** A framework's reactive list cannot be sent to a worker. */
function plain(value: unknown): unknown {
  if (!Array.isArray(value)) return String(value ?? '').trim();
  return Array.from(value, (entry: unknown) => (typeof entry === 'object' && entry ? { ...entry } : entry));
}

export const SETUPS: SetupAttributes<WordsAttributes, Setup, State> = {
  fields: FIELDS,
  read: (board) =>
    Object.fromEntries(FIELDS.map((field) => [field, plain(board[field])]).filter(([, value]) => value)),
  normalise: (value) => JSON.stringify(value ?? ''),
  start: (fields, { lexicon }) => ({
    seed: randomSeed(),
    lexicon: isLexicon(lexicon) ? lexicon.id : undefined,
    ...fields,
  }),

  /** A loaded game's seed and position were its own, and go with it. So do an imported game's players. */
  restart(attributes, setup) {
    if (Object.keys(attributes).length > 0 || !setup || setup.gcg) return attributes;
    return { players: setup.players, rack: setup.rack, layout: setup.layout };
  },
};
