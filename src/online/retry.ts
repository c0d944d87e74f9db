import { RequestError } from './api.ts';

const FIRST_MS = 500;
const LONGEST_MS = 30_000;

/** The jitter keeps a restarted server from being met by every client at once. */
export function backOff(failures: number): number {
  return Math.min(LONGEST_MS, FIRST_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** Work that is done one run at a time, and tried again until it succeeds. */
export class RetryingJob {
  #running?: Promise<void>;
  #isWanted = false;
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly work: () => Promise<void>) {}

  /** Resolves when a run that began after this call has ended, well or not. */
  run(): Promise<void> {
    this.#isWanted = true;
    this.#running ??= this.#runWhileWanted();
    return this.#running;
  }

  async #runWhileWanted(): Promise<void> {
    do {
      this.#isWanted = false;
      clearTimeout(this.#timer);
      try {
        // Deferred, so that work which asks for another run finds this one under way.
        await Promise.resolve().then(this.work);
        this.#failures = 0;
      } catch (error) {
        const waitMs = Math.max(backOff(this.#failures++), error instanceof RequestError ? error.waitMs : 0);
        this.#timer = setTimeout(() => void this.run(), waitMs);
      }
    } while (this.#isWanted);
    this.#running = undefined;
  }
}
