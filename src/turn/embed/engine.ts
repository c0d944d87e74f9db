// Stands in for `../engine.ts` in the standalone script, which has room for only one copy of the rules. That copy
// is a function: its text is the workers' script and, where workers are forbidden, calling it needs no `eval`.
import { Engine, type EngineHosts } from '../../engine/client.ts';
import loadCore from './core.ts?sealed';

let script: string | undefined;

const hosts: EngineHosts = {
  startWorker() {
    script ??= URL.createObjectURL(
      new Blob([`"use strict";(${loadCore})().serveWorker()`], { type: 'text/javascript' }),
    );
    return new Worker(script);
  },
  startLocal: async (reply) => loadCore().startLocal(reply),
};

export const engine = new Engine(hosts);
export const searchEngine = new Engine(hosts);
