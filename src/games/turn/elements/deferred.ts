// What no board needs before it is first touched: sound, vibration, sparks, points, announcements, banners and cards.
export { wakeAudio } from '../../../ui/sound.ts';
export { describeChange } from '../view/announcements.ts';
export { drawEffects } from '../view/effects.ts';
export { ENGLISH } from '../view/english.ts';
export { addGlyphs } from '../view/glyphs.ts';
export { giveFeedback } from './feedback.ts';
export { renderOverlays } from './overlays.ts';
