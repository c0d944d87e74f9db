// The arithmetic of a game clock. Whoever runs the game measures the time, and tells the rules only what it cost.
// `minutes` is a setup's `clock`, and `used` is in milliseconds.

const MINUTE = 60_000;
export const LONGEST_CLOCK = 180;
/** The points lost for each minute, or part of one, beyond the clock. */
export const OVERTIME_PENALTY = 10;
/** A player who goes this many minutes over has lost. */
export const MOST_OVERTIME = 10;

const OVERTIME = /\sovertime((?:\s+\d+)+)\s*$/i;

/** In milliseconds, and negative in overtime. */
export function timeLeft(minutes: number, used: number): number {
  return minutes * MINUTE - used;
}

/** In milliseconds. Once none is left, the player's move is `timeout`. */
export function timeUntilLoss(minutes: number, used: number): number {
  return timeLeft(minutes + MOST_OVERTIME, used);
}

/** A part of a minute counts as a whole one. */
export function overtimeMinutes(minutes: number, used: number): number {
  return Math.min(MOST_OVERTIME, Math.max(0, Math.ceil(-timeLeft(minutes, used) / MINUTE)));
}

/** `accept overtime 0 2` is the move `accept`, and each player's minutes of overtime. */
export function splitOvertime(text: string): { move: string; overtime?: number[] } {
  const found = OVERTIME.exec(text);
  if (!found) return { move: text };
  return { move: text.slice(0, found.index), overtime: found[1]?.trim().split(/\s+/).map(Number) };
}

export function joinOvertime(move: string, overtime: readonly number[]): string {
  return `${move} overtime ${overtime.join(' ')}`;
}

/** A move with every player's overtime, in place of any that it claims. `apply` charges it if the move ends the game. */
export function withOvertime(move: string, minutes: number, used: readonly number[]): string {
  const overtime = used.map((time) => overtimeMinutes(minutes, time));
  return joinOvertime(splitOvertime(move).move, overtime);
}
