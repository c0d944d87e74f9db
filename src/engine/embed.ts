// A standalone script has room for only one copy of its rules. That copy is a function which refers to nothing
// outside itself: its text is the workers' script and, where workers are forbidden, calling it needs no `eval`.
import type { EngineHosts } from './client.ts';
import type { createDispatcher, serve } from './dispatcher.ts';
import type { Jobs } from './protocol.ts';

/** The exports of a game's `embed/core.ts`. */
export interface Core {
  jobs: Jobs;
  serve: typeof serve;
  createDispatcher: typeof createDispatcher;
}

export function sealedHosts(loadCore: () => Core): EngineHosts {
  let script: string | undefined;
  return {
    startWorker() {
      script ??= URL.createObjectURL(
        new Blob([`"use strict";{let c=(${loadCore})();c.serve(c.jobs)}`], { type: 'text/javascript' }),
      );
      return new Worker(script);
    },
    async startLocal(reply) {
      const core = loadCore();
      return core.createDispatcher(core.jobs, reply);
    },
  };
}
