import { roll, streamKey } from '../../../../../core/random.ts';

/** One seeded stream of rolls, used up in order. */
export class SeededRandom {
  private readonly key: number;
  private rolls = 0;

  constructor(seed: string, name: string) {
    this.key = streamKey(seed, name);
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + roll(this.key, this.rolls++, most - least + 1);
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.between(0, items.length - 1)];
  }
}
