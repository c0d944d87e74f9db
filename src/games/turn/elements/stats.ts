import { countTiles } from '../rules/grid.ts';
import { DAILY_TURNS } from '../rules/modes.ts';
import type { PhraseKey } from '../view/english.ts';
import { BLITZ_MS } from './blitz-clock.ts';
import type { TurnBoard } from './base-board.ts';

export type Figure = readonly [label: PhraseKey, value: number];

/** What a page may give a HUD to measure the game against. */
export const YARDSTICKS = ['best', 'target', 'par', 'rival'] as const;

export type Yardsticks = Partial<Record<(typeof YARDSTICKS)[number], number>>;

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
  const turns: Figure = ['turns', state?.turns ?? 0];
  if (state?.mode === 'puzzle') {
    const left = countTiles(state);
    const beside: Figure[] = [['tilesLeft', left]];
    if (par) beside.push(['par', par]);
    return { main: turns, beside, meter: ['meterCleared', state.cleared / (state.cleared + left)] };
  }

  let pace = turns;
  let other: Figure | undefined = ['freeTiles', free];
  let meter: Figure | undefined = ['meterFree', progress];
  if (timeLeft !== undefined) {
    pace = ['seconds', Math.ceil(timeLeft / 1000)];
    meter = ['meterTime', timeLeft / BLITZ_MS];
  } else if (state?.mode === 'daily') {
    pace = ['turnsLeft', DAILY_TURNS - state.turns];
    meter = ['meterTarget', target ? Math.min(1, score / target) : 0];
  } else if (state?.action === 'swap') {
    other = meter = undefined;
  } else if (!state || state.mode === 'levels') {
    pace = ['level', level];
    meter = ['meterLevel', progress];
  }
  if (target) other = ['target', target];
  if (rival !== undefined) other = ['rival', rival];

  const label = board?.assisted ? 'scoreAssisted' : best ? 'scoreBest' : 'score';
  return { main: [label, score], beside: other ? [pace, other] : [pace], meter };
}
