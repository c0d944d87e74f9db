import { countTiles } from '../rules/grid.ts';
import { DAILY_TURNS } from '../rules/modes.ts';
import { BLITZ_MS } from './blitz-clock.ts';
import type { TurnBoard } from './board.ts';

export type Figure = readonly [label: string, value: number];

/** What a page may give a HUD to measure the game against. */
export interface Yardsticks {
  best?: number;
  target?: number;
  par?: number;
  rival?: number;
}

export interface Figures {
  main: Figure;
  beside: Figure[];
  /** Its value runs from 0 to 1. */
  meter?: Figure;
}

/** What a HUD shows in each mode. */
export function figuresOf(board: TurnBoard | undefined, { best, target, par, rival }: Yardsticks): Figures {
  const { state, tally, timeLeft } = board ?? {};
  const { score = 0, level = 1, free = 0, progress = 0 } = tally ?? {};
  const turns: Figure = ['Turns', state?.turns ?? 0];
  if (state?.mode === 'puzzle') {
    const left = countTiles(state);
    const beside: Figure[] = [['Tiles left', left]];
    if (par) beside.push(['Par', par]);
    return { main: turns, beside, meter: ['Share of tiles cleared', state.cleared / (state.cleared + left)] };
  }

  let pace = turns;
  let other: Figure | undefined = ['Free tiles', free];
  let meter: Figure | undefined = ['Share of tiles that are free', progress];
  if (timeLeft !== undefined) {
    pace = ['Seconds', Math.ceil(timeLeft / 1000)];
    meter = ['Time left', timeLeft / BLITZ_MS];
  } else if (state?.mode === 'daily') {
    pace = ['Turns left', DAILY_TURNS - state.turns];
    meter = ['Progress to the target', target ? Math.min(1, score / target) : 0];
  } else if (state?.action === 'swap') {
    other = meter = undefined;
  } else if (!state || state.mode === 'levels') {
    pace = ['Level', level];
    meter = ['Progress to the next level', progress];
  }
  if (target) other = ['Target', target];
  if (typeof rival === 'number') other = ['Rival', rival];

  const note = board?.assisted ? ' · assisted' : best ? ` · best ${best.toLocaleString('en')}` : '';
  return { main: [`Score${note}`, score], beside: other ? [pace, other] : [pace], meter };
}
