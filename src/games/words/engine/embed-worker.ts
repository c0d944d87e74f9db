// The worker script inside `embed/words.js`. It has the moves, and only the searches that the elements ask for.
import { defineWorker } from '../../../engine/dispatcher.ts';
import { gameJobs } from '../../../engine/game-jobs.ts';
import { rules } from '../rules/rules.ts';
import { choose, hint } from '../search/opponents.ts';
import { playDeals } from '../search/simulated-deals.ts';

export default defineWorker({ ...gameJobs(rules), choose, hint, playDeals });
