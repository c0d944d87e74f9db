import { Engine } from '../engine/client.ts';
import type { jobs } from './jobs.ts';
import TurnWorker from './worker.ts?worker';

/** One engine serves every board on the page. Its worker starts with the first question. */
export const engine: Engine<typeof jobs> = new Engine({
  startWorker: () => new TurnWorker(),
  startLocal: async (reply) => (await import('./local-engine.ts')).startLocal(reply),
});
