// The sounds that both games are made of.
import type { Note } from './sound.ts';

/** Every note is from one pentatonic scale, so that any that overlap agree. */
const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;

export function degree(step: number): number {
  return MIDDLE_C * 2 ** (Math.floor(step / SCALE.length) + (SCALE[step % SCALE.length] ?? 0) / 12);
}

export function pluck(step: number, delay = 0, length = 0.16): Note {
  return { pitch: degree(step), length, delay, volume: 0.2, wave: 'triangle' };
}

export function knock(pitch: number, volume: number): Note[] {
  return [
    { pitch, endPitch: pitch * 0.4, length: 0.1, volume },
    // A phone's speaker cannot play the low note alone.
    { pitch: pitch * 2.6, endPitch: pitch, length: 0.04, volume: volume * 0.5, wave: 'triangle' },
  ];
}

export const fanfare = (): Note[] => [5, 7, 8, 10].map((step, index) => pluck(step, index * 0.08, 0.5));
export const farewell = (): Note[] => [5, 4, 2, 0].map((step, index) => pluck(step, index * 0.15, 0.7));
