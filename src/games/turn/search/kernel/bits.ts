// These are constants and not function declarations, which the compiler would check at each use for reassignment.

/** Adds the set bits up in twos, fours and eights, and then the four bytes with one product. */
export const countBits = (mask: number): number => {
  const twos = (mask - ((mask >> 1) & 0x55555555)) | 0;
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
};

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & ~(mask - 1));

/** The word that begins `bits` into `first` and runs on into `second`. `bits` is from 1 to 31. */
export const shiftAcrossWords = (first: number, second: number, bits: number): number =>
  (first >>> bits) | (second << (32 - bits));

/** `whenSet` where the mask is set, and `otherwise` elsewhere. */
export const select = (mask: number, whenSet: number, otherwise: number): number =>
  otherwise ^ ((otherwise ^ whenSet) & mask);

/** Moves the bits under `mask` down by one, and sets those of them that are in `tops`. */
export const shiftDownMasked = (bits: number, mask: number, tops: number): number =>
  bits ^ ((bits ^ ((bits >> 1) | tops)) & mask);

/** A linear congruential step, much quicker than `roll`. Only its upper bits are random enough to use. */
export const nextRandomBits = (bits: number): number => (Math.imul(bits, 1_664_525) + 1_013_904_223) | 0;
