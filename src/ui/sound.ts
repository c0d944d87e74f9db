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

const ATTACK = 0.004;
const SILENCE = 0.0001;
const IDLE_SECONDS = 20;

/** One for the page, made at the first gesture, since browsers allow no sound before one. */
let output: DynamicsCompressorNode | undefined;
let audio: AudioContext | undefined;
let countdown: ConstantSourceNode | undefined;

/** Call during every gesture: a phone call or a locked screen suspends audio, and only a gesture restores it. */
export function wakeAudio(): void {
  if (!globalThis.AudioContext) return;
  if (!audio || audio.state === 'closed') {
    audio = new AudioContext();
    // Keeps overlapping notes from clipping.
    output = audio.createDynamicsCompressor();
    output.connect(audio.destination);
  }
  if (audio.state !== 'running') audio.resume().catch(() => {});
  restWhenIdle(audio);
}

/** Counts down on the audio clock, with a silent source, so that a resting page has no timer. */
function restWhenIdle(context: AudioContext): void {
  const previous = countdown;
  const silence = new ConstantSourceNode(context, { offset: 0 });
  countdown = silence;
  previous?.stop();
  silence.onended = () => countdown === silence && restAudio();
  silence.connect(context.destination);
  silence.start();
  silence.stop(context.currentTime + IDLE_SECONDS);
}

/** A running context keeps a phone's audio hardware awake. */
export function restAudio(): void {
  if (audio?.state === 'running') void audio.suspend();
}

export function playNote({ pitch, endPitch, length, volume, delay = 0, wave = 'sine' }: Note): void {
  // Notes would pile up in a suspended context, unless a gesture is just now waking it.
  if (!audio || !output || (audio.state !== 'running' && !navigator.userActivation?.isActive)) return;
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

export function vibrate(pattern: VibratePattern): void {
  // Chrome logs an error for a vibration before the first gesture.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
