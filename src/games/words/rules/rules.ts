import type { Rules } from '../../../core/rules.ts';
import { apply } from './apply.ts';
import { checkSetup } from './setup.ts';
import { start } from './start.ts';
import { GAME, RULES_VERSION, type Setup, type State, type Turn } from './state.ts';

/** They check no words, so that a record replays without its list. */
export const rules: Rules<Setup, State, Turn> = {
  game: GAME,
  version: RULES_VERSION,
  checkSetup,
  start,
  apply,
};
