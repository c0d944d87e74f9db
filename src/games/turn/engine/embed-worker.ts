// The worker script inside `embed/turn.js`. It has the moves, and only the searches that the elements ask for.
import { defineWorker } from '../../../engine/dispatcher.ts';
import { gameJobs } from '../../../engine/game-jobs.ts';
import { rules } from '../rules/rules.ts';
import { findHint } from '../search/hint.ts';

export default defineWorker({ ...gameJobs(rules), hint: findHint });
