// The page's one audio context, which runs only while the player is active.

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
  suspendWhenIdle(audio);
  document.addEventListener('visibilitychange', suspendIfHidden);
}

/** Counts down on the audio clock, with a silent source, so that an idle page has no timer. */
function suspendWhenIdle(context: AudioContext): void {
  const previous = countdown;
  const silence = new ConstantSourceNode(context, { offset: 0 });
  countdown = silence;
  previous?.stop();
  silence.onended = () => countdown === silence && suspendAudio();
  silence.connect(context.destination);
  silence.start();
  silence.stop(context.currentTime + IDLE_SECONDS);
}

function suspendIfHidden(): void {
  if (document.hidden) suspendAudio();
}

/** A running context keeps a phone's audio hardware awake. */
function suspendAudio(): void {
  document.removeEventListener('visibilitychange', suspendIfHidden);
  if (audio?.state === 'running') void audio.suspend();
}

/** Where to connect a note, if one can be played now. */
export function audioOutput(): AudioNode | undefined {
  // Notes would pile up in a suspended context, unless a gesture is just now waking it.
  return audio?.state === 'running' || navigator.userActivation?.isActive ? output : undefined;
}
