// `tileturn/words/rules`. Whatever is exported here stays in every later release.
export { addMove, formatRecord, redo, undo } from '../../../core/record.ts';
export { apply } from './apply.ts';
export { formatCgp, parseCgp } from './cgp.ts';
export { withOvertime } from './clock.ts';
export { winners } from './ending.ts';
export { formatGcg, type ImportedGame, parseGcg } from './gcg/index.ts';
export { buildLexicon, hasWord, type Lexicon, parseWordList } from './lexicon/index.ts';
export { createRecord, parseRecord, replay, type WordsRecord } from './rules.ts';
export type { SetupInput } from './setup.ts';
export { start } from './start.ts';
export type {
  ChallengeRule,
  Ending,
  Level,
  Placed,
  Player,
  Position,
  Setup,
  State,
  Turn,
  View,
} from './state.ts';
export { listTiles, type Tile } from './tile-sets/index.ts';
export { viewFor } from './view.ts';
