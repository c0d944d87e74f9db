// Easing and interpolation for animations.

/** A period of an animation, in milliseconds. */
export interface Span {
  readonly start: number;
  readonly duration: number;
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(most, Math.max(least, value));
}

export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** 0 until the span starts, and 1 once it has ended. */
export function progress(span: Span, time: number): number {
  return clamp((time - span.start) / span.duration);
}

export function endOf(span: Span): number {
  return span.start + span.duration;
}

export function easeOut(amount: number): number {
  return 1 - (1 - amount) ** 3;
}

/** Passes 1 by about a tenth before it settles. */
export function overshoot(amount: number): number {
  return 1 - 2.7 * (1 - amount) ** 3 + 1.7 * (1 - amount) ** 2;
}

/** Rises from 0 to 1 and returns. */
export function arch(amount: number): number {
  return 4 * amount * (1 - amount);
}
