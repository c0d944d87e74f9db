// All that the standalone script runs in a worker or, failing that, on the main thread.
import { jobs as gameJobs } from '../jobs.ts';
import { searchJobs } from '../search-jobs.ts';

export { createDispatcher, serve } from '../../../engine/dispatcher.ts';
export const jobs = { ...gameJobs, ...searchJobs };
