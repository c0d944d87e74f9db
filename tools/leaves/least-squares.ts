const SWEEPS = 3000;

/** Finds weights whose sums come closest to some targets. */
export class LeastSquares {
  readonly #together: Float64Array[];
  readonly #totals: Float64Array;

  constructor(size: number) {
    this.#together = Array.from({ length: size }, () => new Float64Array(size));
    this.#totals = new Float64Array(size);
  }

  /** `features` are the indexes of the weights that should add up to `target`. */
  add(features: readonly number[], target: number): void {
    for (const one of features) {
      const row = this.#together[one] as Float64Array;
      for (const other of features) row[other] = (row[other] as number) + 1;
      this.#totals[one] = (this.#totals[one] as number) + target;
    }
  }

  /** By Gauss–Seidel. Each weight is pulled towards 0 as if by `doubt` samples, which tames the rare ones. */
  solve(doubt: number): number[] {
    const weights = new Float64Array(this.#totals.length);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const [index, row] of this.#together.entries()) {
        let error = (this.#totals[index] as number) - doubt * (weights[index] as number);
        for (let other = 0; other < row.length; other++)
          error -= (row[other] as number) * (weights[other] as number);
        weights[index] = (weights[index] as number) + error / ((row[index] as number) + doubt);
      }
    }
    return [...weights];
  }
}
