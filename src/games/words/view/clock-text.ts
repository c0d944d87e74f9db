const SECOND = 1000;

/** `24:59`, or `−0:07` in overtime. A part of a second counts as a whole one, so `0:00` is never overtime. */
export function formatClock(msLeft: number): string {
  const seconds = Math.ceil(Math.abs(msLeft) / SECOND);
  return `${msLeft < 0 ? '−' : ''}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The milliseconds until a running clock reads differently. */
export function untilNextReading(msLeft: number): number {
  return (((msLeft % SECOND) + SECOND) % SECOND) + 1;
}
