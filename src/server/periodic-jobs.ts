import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from './log.ts';

/** Work that repeats for as long as the server runs. No job overlaps itself. */
export class PeriodicJobs {
  readonly #stopping = new AbortController();
  readonly #running: Promise<void>[] = [];

  constructor(private readonly log: Log) {
    // Each job listens while it pauses, and Node would take more than ten for a leak.
    setMaxListeners(0, this.#stopping.signal);
  }

  /** Runs `work` now, and again `pause` milliseconds after each time that it ends. */
  repeat(name: string, pause: number, work: () => unknown): void {
    this.#running.push(this.#loop(name, pause, work));
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#running);
  }

  async #loop(name: string, pause: number, work: () => unknown): Promise<void> {
    const { signal } = this.#stopping;
    let isFailing = false;
    while (!signal.aborted) {
      try {
        await work();
        isFailing = false;
      } catch (error) {
        // An outage is logged once, however long it lasts.
        if (!isFailing) this.log.error('chore-failed', error, { chore: name });
        isFailing = true;
      }
      await sleep(pause, undefined, { signal }).catch(() => {});
    }
  }
}
