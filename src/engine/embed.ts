// The engines of `embed/<game>.js`. The build puts them in the place of the game's `engine/index.ts`.
import { Engine, type EngineSource } from './client.ts';
import type { Jobs, WorkerModule } from './protocol.ts';

/**
 * `runWorkerModule` is the game's `embed-worker.ts`, bundled into a function that refers to nothing outside itself.
 * Its text is the workers' script. Where workers are forbidden it is called, so one copy serves both without `eval`.
 */
export function createEmbedEngines(runWorkerModule: () => WorkerModule<Jobs>): {
  engine: Engine<Jobs>;
  searchEngine: Engine<Jobs>;
  searchSource: EngineSource<Jobs>;
} {
  let url: string | undefined;
  const source: EngineSource<Jobs> = {
    startWorker() {
      const script = `"use strict";(${runWorkerModule})()`;
      url ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
      return new Worker(url);
    },
    importWorker: async () => ({ default: runWorkerModule() }),
  };
  return { engine: new Engine(source), searchEngine: new Engine(source), searchSource: source };
}
