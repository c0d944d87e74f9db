import { countTiles } from '../rules/grid.ts';
import { starsForWin } from '../rules/journey/stage.ts';
import { turnLimit } from '../rules/modes.ts';
import type { PhraseKey } from '../view/english.ts';
import { BLITZ_MS } from './blitz-clock.ts';
import type { Board, Comparisons } from './board-interface.ts';

export type Stat = readonly [label: PhraseKey, value: number];

/** The HUD's attributes that the game is compared with. */
export const COMPARISONS = ['best', 'target', 'par', 'rival'] as const;

export interface Stats {
  main: Stat;
  beside: Stat[];
  /** Its value runs from 0 to 1. */
  meter?: Stat;
  /** In Journey, the stars that a win at the next turn would earn, or that the game has earned. */
  stars?: number;
}

/** What a HUD or a bar shows in each mode. */
export function statsOf(board: Board | undefined, { best, target, par, rival }: Comparisons): Stats {
  const { state, tally, timeLeft } = board ?? {};
  const { score = 0, level = 1, free = 0, progress = 0 } = tally ?? {};
  const turns: Stat = ['turns', state?.turns ?? 0];
  if (state?.mode === 'puzzle') {
    const left = countTiles(state);
    const beside: Stat[] = [['tilesLeft', left]];
    if (par) beside.push(['par', par]);
    return { main: turns, beside, meter: ['meterCleared', state.cleared / (state.cleared + left)] };
  }

  if (state?.stage) {
    const { stage, over, won } = state;
    const other: Stat = rival === undefined ? ['score', score] : ['rival', rival];
    const stars = starsForWin(stage, state.turns + (over ? 0 : 1), board?.assisted ?? false);
    return {
      main: ['turnsLeft', stage.turns - state.turns],
      beside: [['goalsLeft', tally?.goalsLeft ?? 0], other],
      meter: ['meterGoals', progress],
      stars: over && !won ? 0 : stars,
    };
  }

  let counter = turns;
  let other: Stat | undefined = ['freeTiles', free];
  let meter: Stat | undefined = ['meterFree', progress];
  if (timeLeft !== undefined) {
    counter = ['seconds', Math.ceil(timeLeft / 1000)];
    meter = ['meterTime', timeLeft / BLITZ_MS];
  } else if (state && Number.isFinite(turnLimit(state))) {
    counter = ['turnsLeft', turnLimit(state) - state.turns];
    meter = ['meterTarget', target ? Math.min(1, score / target) : 0];
  } else if (state?.action === 'swap') {
    other = meter = undefined;
  } else if (!state || state.mode === 'levels') {
    counter = ['level', level];
    meter = ['meterLevel', progress];
  }
  if (target) other = ['target', target];
  if (rival !== undefined) other = ['rival', rival];

  let label: PhraseKey = 'score';
  if (best) label = score > best ? 'scoreNewBest' : 'scoreBest';
  if (board?.assisted) label = 'scoreAssisted';
  return { main: [label, score], beside: other ? [counter, other] : [counter], meter };
}
