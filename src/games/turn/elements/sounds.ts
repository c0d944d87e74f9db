// What each event in a game sounds and feels like.
import { COMMON_FEEDBACK, type Feedback, knock, type Note, pitchOf, pluck } from '../../../ui/sound.ts';
import type { FeedbackPhraseKey } from '../view/feedback-english.ts';
import type { CueDetail } from '../view/timeline.ts';

export type FeedbackEvent = CueDetail | { type: 'refuse' | 'select' | 'undo' | 'win' | 'best' };

/** Each wave of a cascade sounds one step higher, up to this one. */
const HIGHEST_WAVE = 11;

/** The steps of a major chord, over two octaves. A stage's lamps climb them, and its last goal plays them together. */
const CHORD = [5, 7, 8, 10, 12, 13];

/** The steps that are played quickly, over a wave's own sound, when it is called out. */
const FLOURISHES: Partial<Record<FeedbackPhraseKey, number[]>> = {
  runOfFour: [8, 10],
  volley: [8, 10],
  runOfFive: [8, 10, 12, 15],
  longCascade: [10, 11, 12],
  greatCascade: [10, 11, 12, 13, 15],
  hugeCascade: [10, 11, 12, 13, 14, 15, 17],
  newBest: [5, 8, 10, 8, 10, 12, 15],
};

const chime = (step: number): Note => ({ pitch: pitchOf(step), length: 1.1, volume: 0.2 });

function hitFeedback({ goal, count, isLast }: Extract<CueDetail, { type: 'hit' }>): Feedback {
  const steps = isLast ? [...CHORD, 15] : [CHORD[(count - 1) % CHORD.length] ?? 0];
  const crack = goal === 'piece' ? [...knock(320, 0.4), ...knock(150, 0.3)] : [];
  return { notes: [...crack, ...steps.map(chime)], vibration: isLast ? 40 : 16 };
}

function feedbackFor(event: FeedbackEvent): Feedback {
  switch (event.type) {
    case 'turn':
      return { notes: [pluck(2 + event.face)], vibration: 6 };
    case 'select':
      return { notes: [pluck(3)] };
    case 'swap':
      return { notes: [pluck(3), pluck(5, 0.06)], vibration: 6 };
    case 'flip':
      return { notes: [pluck(9), pluck(7, 0.05)], vibration: 6 };
    case 'launch': {
      const rush: Note = { pitch: 220, endPitch: 880, length: 0.22, volume: 0.07, wave: 'triangle' };
      return event.low ? { notes: [rush, ...knock(100, 0.5)], vibration: 35 } : { notes: [rush] };
    }
    case 'hit':
      return hitFeedback(event);
    case 'best':
      return { notes: [], vibration: COMMON_FEEDBACK.win.vibration };
    case 'undo':
      return { notes: [pluck(4), pluck(2, 0.07)] };
    case 'clear': {
      const step = 4 + Math.min(event.wave, HIGHEST_WAVE);
      const bell = { pitch: pitchOf(step), length: 0.55, volume: 0.24 };
      const echo = { pitch: pitchOf(step + 3), length: 0.35, volume: 0.08, delay: 0.045 };
      return { notes: [bell, echo], vibration: 14 };
    }
    case 'land':
      return { notes: knock(130, 0.07) };
    case 'lock':
      return { notes: knock(190, 0.36), vibration: 10 };
    case 'level':
      return COMMON_FEEDBACK.win;
    default:
      return COMMON_FEEDBACK[event.type];
  }
}

export function soundFor(event: FeedbackEvent, callOut?: FeedbackPhraseKey): Feedback {
  const feedback = feedbackFor(event);
  const steps = callOut && FLOURISHES[callOut];
  if (!steps) return feedback;
  const flourish = steps.map((step, index) => pluck(step, 0.07 * (index + 1), 0.3));
  return { ...feedback, notes: [...feedback.notes, ...flourish] };
}
