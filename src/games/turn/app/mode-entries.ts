import type { Mode } from '../rules/index.ts';

/** Each mode in a line. */
export const ABOUT: Record<Mode | 'words', string> = {
  levels: 'More tiles arrive locked as you rise.',
  classic: 'Only your misses lock tiles.',
  blitz: 'All you can score in 90 seconds.',
  daily: 'One board for all, in 30 turns.',
  puzzle: 'Clear it in the fewest turns.',
  custom: 'Any size, more faces, or swap.',
  words: 'Play the computer, or friends.',
};
