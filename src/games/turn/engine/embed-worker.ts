// The worker script inside `embed/turn.js`. It has the moves, and only the searches that the elements ask for.
import { defineWorker } from '../../../engine/dispatcher.ts';
import { gameJobs } from '../../../engine/game-jobs.ts';
import { rules } from '../rules/rules.ts';
import { findHint } from '../search/hint.ts';
import { findMedalScores } from '../search/medal-scores.ts';
import { solve } from '../search/puzzles/solve.ts';
import { replayGame } from '../search/replayed-game.ts';

export default defineWorker({
  ...gameJobs(rules),
  hint: findHint,
  medalScores: findMedalScores,
  solve,
  replayGame,
});
