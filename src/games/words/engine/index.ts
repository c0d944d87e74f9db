import { Engine } from '../../../engine/client.ts';
import type { jobs } from '../jobs.ts';
import type { searchJobs } from '../search-jobs.ts';
import WordsWorker from './move-worker.ts?worker';
import SearchWorker from './search-worker.ts?worker';

const loadLocal = (): Promise<typeof import('../local-engine.ts')> => import('../local-engine.ts');

/** Plays the moves of every board on the page. Its worker starts with the first question. */
export const engine: Engine<typeof jobs> = new Engine({
  startWorker: () => new WordsWorker(),
  startLocal: async (reply) => (await loadLocal()).startLocal(reply),
});

/** Searches have a worker of their own, so that a move waits neither for one nor for their download. */
export const searchEngine: Engine<typeof searchJobs> = new Engine({
  startWorker: () => new SearchWorker(),
  startLocal: async (reply) => (await loadLocal()).startLocal(reply),
});
