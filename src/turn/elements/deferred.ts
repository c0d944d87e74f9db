// What no board needs before it is first touched: sound, vibration, sparks and floating points.
export { restAudio, wakeAudio } from '../../ui/sound.ts';
export { drawEffects } from '../view/draw-effects.ts';
export { giveFeedback } from './feedback.ts';
