// What a date means for the Daily and the daily puzzle.
import { isDate, weekdayOf } from '../../../../ui/dates.ts';
import type { Setup } from '../../rules/index.ts';

/** The date whose Daily a setup is, if it is one. */
export function dateOfSetup({ mode, seed, board, supply }: Setup): string | undefined {
  return mode === 'daily' && !board && !supply && isDate(seed) ? seed : undefined;
}

/** From Monday to Sunday. Stars are counted against these, so they never change. */
const PUZZLE_PARS = [3, 4, 4, 5, 5, 6, 7];

/** The par of a date's daily puzzle. */
export function puzzleParOn(date: string): number {
  return PUZZLE_PARS[weekdayOf(date)] ?? 0;
}
