import { gameJobs } from '../../engine/game-jobs.ts';
import { rules } from './rules/rules.ts';

export const jobs = gameJobs(rules);
