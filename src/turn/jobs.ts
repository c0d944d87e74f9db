import { gameJobs } from '../engine/game-jobs.ts';
import { rules } from './rules/rules.ts';
import { findHint } from './search/hint.ts';

export const jobs = { ...gameJobs(rules), hint: findHint };
