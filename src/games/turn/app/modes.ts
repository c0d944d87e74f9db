// The modes as the app names them. Their rules are in `../rules/modes.ts`.
import type { Mode } from '../rules/index.ts';

export const MODES: Record<Mode, { name: string; about: string }> = {
  journey: { name: 'Journey', about: 'Aim matches, stage by stage.' },
  levels: { name: 'Levels', about: 'More tiles arrive locked as you rise.' },
  classic: { name: 'Classic', about: 'Only your misses lock tiles.' },
  daily: { name: 'Daily', about: 'One board for all, in 30 turns.' },
  blitz: { name: 'Blitz', about: 'All you can score in 90 seconds.' },
  puzzle: { name: 'Puzzle', about: 'Clear it in the fewest turns.' },
  custom: { name: 'Custom', about: 'Any size, more faces, or swap.' },
};

/** The modes that keep a best score. */
export const RANKED_MODES: string[] = ['levels', 'classic', 'blitz'] satisfies Mode[];

/** The modes that have a controller in `mode-controllers.ts`, which is downloaded when one of them is played. */
export const MODES_WITH_CONTROLLER: string[] = ['daily', 'puzzle'] satisfies Mode[];

export function isMode(name: string): name is Mode {
  return Object.hasOwn(MODES, name);
}

export function nameOfMode(mode: string): string {
  return isMode(mode) ? MODES[mode].name : mode;
}
