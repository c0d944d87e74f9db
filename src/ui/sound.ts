// Sound and vibration.
import { audioOutput } from './audio-context.ts';

/** One synthesised note. Frequencies are in hertz and times in seconds. */
export interface Note {
  pitch: number;
  /** The pitch that it glides to. */
  endPitch?: number;
  length: number;
  volume: number;
  delay?: number;
  wave?: OscillatorType;
}

/** What a player hears and feels when something happens in a game. */
export interface Feedback {
  notes: readonly Note[];
  vibration?: VibratePattern;
}

const ATTACK = 0.004;
const SILENCE = 0.0001;

export function playNote({ pitch, endPitch, length, volume, delay = 0, wave = 'sine' }: Note): void {
  const output = audioOutput();
  if (!output) return;
  const audio = output.context;
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type: wave, frequency: pitch });
  if (endPitch) {
    oscillator.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(endPitch, start + length);
  }
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + ATTACK)
    .exponentialRampToValueAtTime(SILENCE, start + length);
  oscillator.connect(envelope).connect(output);
  oscillator.start(start);
  oscillator.stop(start + length);
}

export function playFeedback(
  { notes, vibration }: Feedback,
  { muted, noVibration }: { muted: boolean; noVibration: boolean },
): void {
  if (!muted) notes.forEach(playNote);
  // Chrome logs an error for a vibration before the first gesture.
  if (vibration && !noVibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibration);
}

/** Every note is from one pentatonic scale, so notes that overlap sound well together. */
const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;

export function pitchOf(step: number): number {
  return MIDDLE_C * 2 ** (Math.floor(step / SCALE.length) + (SCALE[step % SCALE.length] ?? 0) / 12);
}

export function pluck(step: number, delay = 0, length = 0.16): Note {
  return { pitch: pitchOf(step), length, delay, volume: 0.2, wave: 'triangle' };
}

export function knock(pitch: number, volume: number): Note[] {
  return [
    { pitch, endPitch: pitch * 0.4, length: 0.1, volume },
    // A phone's speaker cannot play the low note alone.
    { pitch: pitch * 2.6, endPitch: pitch, length: 0.04, volume: volume * 0.5, wave: 'triangle' },
  ];
}

/** The feedback that is the same in every game. */
export const COMMON_FEEDBACK = {
  refuse: { notes: knock(140, 0.3), vibration: [12, 50, 12] },
  win: {
    notes: [5, 7, 8, 10].map((step, index) => pluck(step, index * 0.08, 0.5)),
    vibration: [14, 60, 14, 60, 28],
  },
  end: { notes: [5, 4, 2, 0].map((step, index) => pluck(step, index * 0.15, 0.7)), vibration: 60 },
} satisfies Record<string, Feedback>;
