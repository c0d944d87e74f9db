import type { Rules } from '../../../core/rules.ts';
import { apply } from './apply.ts';
import { GAME, RULES_VERSION } from './modes.ts';
import { checkSetup } from './setup.ts';
import { start } from './start.ts';
import type { Setup, State, TurnEvent } from './state.ts';

export const rules: Rules<Setup, State, TurnEvent> = {
  game: GAME,
  version: RULES_VERSION,
  checkSetup,
  start,
  apply,
};
