import { Engine } from '../../../engine/client.ts';
import MoveWorker from './move-worker.ts?worker';
import SearchWorker from './search-worker.ts?worker';

/** Plays the moves of every board on the page. */
export const engine = new Engine({
  startWorker: () => new MoveWorker(),
  importWorker: () => import('./move-worker.ts'),
});

export const searchSource = {
  startWorker: () => new SearchWorker(),
  importWorker: () => import('./search-worker.ts'),
};

/** Searches have a worker of their own, so that a move waits neither for one nor for their download. */
export const searchEngine = new Engine(searchSource);
