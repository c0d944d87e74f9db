function eliminate(row: Float64Array, pivot: Float64Array, column: number): void {
  const factor = (row[column] as number) / (pivot[column] as number);
  for (let at = column; at < row.length; at++) row[at] = (row[at] as number) - factor * (pivot[at] as number);
}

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

  /** By Gauss–Jordan elimination. Each weight is pulled towards 0 as if by `doubt` samples, which tames the rare ones. */
  solve(doubt: number): number[] {
    const size = this.#totals.length;
    const rows = this.#together.map((row, index) =>
      Float64Array.of(...row.with(index, (row[index] as number) + doubt), this.#totals[index] as number),
    );
    for (const [index, pivot] of rows.entries()) {
      for (const row of rows) if (row !== pivot) eliminate(row, pivot, index);
    }
    return rows.map((row, index) => (row[size] as number) / (row[index] as number));
  }
}
