// The modes as the app names them. Their rules are in `../rules/modes.ts`.
import { msg, translated } from '../../../app/text.ts';
import type { Mode } from '../rules/index.ts';
import type { Stage } from '../rules/journey/stage.ts';

export function describeModes(): Record<Mode, { name: string; about: string }> {
  return {
    journey: { name: msg('Journey'), about: msg('Aim matches, stage by stage.') },
    levels: { name: msg('Levels'), about: msg('More tiles arrive locked as you rise.') },
    classic: { name: msg('Classic'), about: msg('Only your misses lock tiles.') },
    daily: { name: msg('Daily'), about: msg('One board for all, in 30 turns.') },
    blitz: { name: msg('Blitz'), about: msg('All you can score in 90 seconds.') },
    puzzle: { name: msg('Puzzle'), about: msg('Clear it in the fewest turns.') },
    custom: { name: msg('Custom'), about: msg('Any size, more faces, or swap.') },
  };
}

/** The modes that keep a best score. */
export const RANKED_MODES: string[] = ['levels', 'classic', 'blitz'] satisfies Mode[];

/** The modes that have a controller in `mode-controllers.ts`, which is downloaded when one of them is played. */
export const MODES_WITH_CONTROLLER: string[] = ['daily', 'puzzle'] satisfies Mode[];

export function isMode(name: string): name is Mode {
  return Object.hasOwn(describeModes(), name);
}

export function nameOfMode(mode: string): string {
  return isMode(mode) ? describeModes()[mode].name : mode;
}

/** A stage's name and tip, which are translated if `id` is a built-in stage's. */
export function translatedStage(
  id: string | null | undefined,
  { name, tip }: Stage,
): Pick<Stage, 'name' | 'tip'> {
  return {
    name: name && translated(`stage.${id}.name`, name),
    tip: tip && translated(`stage.${id}.tip`, tip),
  };
}
