// How a board responds to play, besides moving its tiles: sound, vibration, sparks, points, announcements, banners and
// cards. The app downloads this module later, so the rest of the board may import only types from it.
import { COMMON_FEEDBACK, type Feedback, knock, pitchOf, playFeedback, pluck } from '../../../ui/sound.ts';
import type { CueDetail } from '../view/timeline.ts';

export { describeChange } from '../view/announcements.ts';
export { addGlyphs, drawEffects } from '../view/effects.ts';
export { renderOverlays } from './overlays.ts';

export type FeedbackEvent = CueDetail | { type: 'refuse' | 'select' | 'undo' | 'win' };

/** Each wave of a cascade sounds one step higher, up to this one. */
const HIGHEST_WAVE = 11;

function feedbackFor(event: FeedbackEvent): Feedback {
  switch (event.type) {
    case 'turn':
      return { notes: [pluck(2 + event.face)], vibration: 6 };
    case 'select':
      return { notes: [pluck(3)] };
    case 'swap':
      return { notes: [pluck(3), pluck(5, 0.06)], vibration: 6 };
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

/** Plays an event's notes and its vibration. */
export function playSound(event: FeedbackEvent, options: { muted: boolean; noVibration: boolean }): void {
  playFeedback(feedbackFor(event), options);
}
