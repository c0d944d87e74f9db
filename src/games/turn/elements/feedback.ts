// How a board responds to play, besides moving its tiles: sound, vibration, sparks, flights, points, announcements,
// call-outs, banners and cards. The pieces of Journey's later worlds are here too. The app downloads this module later,
// so the rest of the board may import only types from it.
import { playFeedback } from '../../../ui/sound.ts';
import { ENGLISH } from '../view/english.ts';
import { FEEDBACK_ENGLISH, type FeedbackSay } from '../view/feedback-english.ts';
import type { Board } from './board-interface.ts';
import { callOutFor, showCallOut } from './call-outs.ts';
import { type FeedbackEvent, soundFor } from './sounds.ts';

export { describeChange } from '../view/announcements.ts';
export { addGlyphs, drawEffects } from '../view/effects.ts';
export { addPieceArt } from '../view/journey/pieces.ts';
export { renderOverlays } from './overlays.ts';

export const PHRASES = { ...ENGLISH, ...FEEDBACK_ENGLISH };

const SHAKE = { translate: ['0 0', '-3px 2px', '3px -2px', '-2px -1px', '1px 1px', '0 0'] };
const SHAKE_MS = 260;

/** Plays an event's notes and its vibration, and shows any call-out. */
export function respond(board: Board, say: FeedbackSay, event: FeedbackEvent): void {
  const { renderRoot, state } = board;
  const callOut = callOutFor(event, state?.mode === 'journey');
  playFeedback(soundFor(event, callOut?.phrase), board);
  if (callOut) showCallOut(renderRoot, say, callOut);
  if (event.type === 'launch' && event.low && !matchMedia('(prefers-reduced-motion: reduce)').matches)
    renderRoot.querySelector('.frame')?.animate(SHAKE, SHAKE_MS);
}
