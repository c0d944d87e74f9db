/** A long computation that yields wherever it may be paused or dropped. */
export type Work<Result> = Generator<void, Result, void>;

/** Runs work to its end without pausing. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
