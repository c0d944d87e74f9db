// The counts that several of Turn's sheets show.
import { formatNumber } from '../../../app/kit/format.ts';
import { msg, plural, str } from '../../../app/text.ts';

export const formatTurns = (count: number): string => plural(msg('{count} turn | {count} turns'), { count });
export const formatStars = (count: number): string => plural(msg('{count} star | {count} stars'), { count });

export function formatPar(par: number): string {
  return msg(str`par ${par}`, {
    id: 'puzzle-par',
    desc: 'The fewest turns that solve a puzzle, as in golf.',
  });
}

/** Such as `3 of 20`. */
export function formatOutOf(count: number, total: number): string {
  const [part, whole] = [count, total].map(formatNumber);
  return msg(str`${part} of ${whole}`);
}
