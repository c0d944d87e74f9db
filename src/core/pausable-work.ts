/** A long computation that yields wherever it may be paused or dropped. It may yield how far it has got, from 0 to 1. */
// biome-ignore lint/suspicious/noConfusingVoidType: a generator that only ever pauses yields `void`
export type Work<Result> = Generator<number | void, Result, void>;

/** Runs work to its end without pausing. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs one stage of some larger work, whose progress it moves between `from` and `to`. */
export function* asStage<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + (step.value ?? 0) * (to - from);
  }
}
