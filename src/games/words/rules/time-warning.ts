import { DEFAULT_TIME_LIMIT } from '../../../online/protocol.ts';
import { MOST_OVERTIME } from './clock.ts';

const MINUTE = 60_000;
const EARLIEST_WARNING = 24 * 60 * MINUTE;

interface Timing {
  deadline: number | null;
  /** The seconds for each move. */
  timeLimit: number | null;
  /** Each player's minutes, once a game's clocks have started. */
  runningClock: number | null;
}

/** When the side to move in an online game has a sixth of its time left, and when that time ends, before any overtime. */
export function timeWarningOf({
  deadline,
  timeLimit,
  runningClock,
}: Timing): { at: number; ends: number } | undefined {
  if (deadline === null) return undefined;
  const ends = runningClock ? deadline - MOST_OVERTIME * MINUTE : deadline;
  const allowed = runningClock ? runningClock * MINUTE : (timeLimit ?? DEFAULT_TIME_LIMIT) * 1000;
  return { at: ends - Math.min(Math.round(allowed / 6), EARLIEST_WARNING), ends };
}
