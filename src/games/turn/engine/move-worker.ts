import { defineWorker } from '../../../engine/dispatcher.ts';
import { gameJobs } from '../../../engine/game-jobs.ts';
import { rules } from '../rules/rules.ts';

export default defineWorker(gameJobs(rules));
