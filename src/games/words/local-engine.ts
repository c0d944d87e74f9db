import { createDispatcher } from '../../engine/dispatcher.ts';
import type { Reply, Request } from '../../engine/protocol.ts';
import { jobs } from './jobs.ts';
import { searchJobs } from './search-jobs.ts';

export function startLocal(reply: (reply: Reply) => void): (request: Request) => void {
  return createDispatcher({ ...jobs, ...searchJobs }, reply);
}
