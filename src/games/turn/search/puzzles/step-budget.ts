/** About half a millisecond's worth on a laptop. */
const STEPS_BETWEEN_PAUSES = 2500;

/** Counts a search's work in steps, so that where it pauses and gives up never depends on the machine. */
export class StepBudget {
  private spent = 0;
  private nextPause = STEPS_BETWEEN_PAUSES;

  constructor(private limit: number) {}

  get isSpent(): boolean {
    return this.spent > this.limit;
  }

  spend(steps: number): void {
    this.spent += steps;
  }

  /** For when memory has run out before the steps have. */
  spendAll(): void {
    this.limit = -1;
  }

  takePause(): boolean {
    if (this.spent < this.nextPause) return false;
    this.nextPause = this.spent + STEPS_BETWEEN_PAUSES;
    return true;
  }
}
