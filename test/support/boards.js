/** Turning b4 clears a4 b4 c4 in one wave, and those three columns drop by one. Turning a6 misses. */
export const CASCADE = {
  mode: 'custom',
  seed: 'cascade',
  board: 'udrlrl/dluddu/ldrulr/ulurdl/rdlldl/duddru',
  supply: 'r,l,u,,,',
};

/** Turning a1 misses, and locks the last free tiles. */
export const LAST_MOVE = { mode: 'custom', seed: 'last', board: 'uRD/DLU/RDl' };

/** Only c1-c2 matches. */
export const SWAP = { mode: 'custom', seed: 'swap', action: 'swap', board: 'uur/dlu/Rdl' };
