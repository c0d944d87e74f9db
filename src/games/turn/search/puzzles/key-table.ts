export const TABLE_FULL = -1;

/**
 * Numbers keys from 0, in the order that they are first seen. Whole keys are compared, so a collision cannot
 * spoil a proof. All its memory is reserved at the start, so no search pauses for it to grow.
 */
export class KeyTable {
  size = 0;
  private readonly keys: Int32Array;
  /** Each bucket's latest entry and each entry's predecessor in its bucket, plus 1 so that 0 ends a chain. */
  private readonly latest: Int32Array;
  private readonly earlier: Int32Array;

  constructor(
    private readonly width: number,
    private readonly room: number,
  ) {
    this.keys = new Int32Array(width * room);
    this.latest = new Int32Array(2 ** Math.ceil(Math.log2(room + 1)));
    this.earlier = new Int32Array(room);
  }

  /** The key's number, or `TABLE_FULL` if it is new and there is no room. */
  add(key: Int32Array): number {
    const { keys, width, latest, earlier } = this;
    let hash = 0;
    for (let word = 0; word < width; word++) {
      hash = Math.imul(hash ^ (key[word] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const bucket = hash & (latest.length - 1);
    for (let entry = (latest[bucket] ?? 0) - 1; entry >= 0; entry = (earlier[entry] ?? 0) - 1) {
      let word = 0;
      while (word < width && keys[entry * width + word] === key[word]) word++;
      if (word === width) return entry;
    }
    if (this.size === this.room) return TABLE_FULL;

    for (let word = 0; word < width; word++) keys[this.size * width + word] = key[word] ?? 0;
    earlier[this.size] = latest[bucket] ?? 0;
    latest[bucket] = this.size + 1;
    return this.size++;
  }

  wordOf(entry: number, word: number): number {
    return this.keys[entry * this.width + word] ?? 0;
  }
}
