// All that the standalone script runs in a worker or, failing that, on the main thread.
import { createDispatcher, serve } from '../../engine/dispatcher.ts';
import type { Reply, Request } from '../../engine/protocol.ts';
import { jobs } from '../jobs.ts';
import { findHint } from '../search/hint.ts';

const allJobs = { ...jobs, hint: findHint };

export function serveWorker(): void {
  serve(allJobs);
}

export function startLocal(reply: (reply: Reply) => void): (request: Request) => void {
  return createDispatcher(allJobs, reply);
}
