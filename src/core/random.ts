// Seeded random numbers with no generator state: a roll depends only on its stream and its index, so a state
// holds a few counters, and the next roll can be looked at without using it up.
// Saved games replay through these functions, so their results must never change.

const GOLDEN_RATIO = 0x9e3779b9;

/** A one-to-one scramble of 32 bits, with the constants of MurmurHash3's finaliser. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Identifies one of a seed's independent streams. */
export function streamKey(seed: string, name: string): number {
  const text = `${name}:${seed}`;
  let key = 0;
  for (let index = 0; index < text.length; index++) {
    key = scramble(key + GOLDEN_RATIO + text.charCodeAt(index));
  }
  return key;
}

/** A stream's roll at `index`: a whole number from 0 to `sides` − 1. */
export function roll(key: number, index: number, sides: number): number {
  const bits = scramble(key ^ scramble(index + GOLDEN_RATIO));
  return Math.floor((bits / 2 ** 32) * sides);
}
