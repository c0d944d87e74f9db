import { degree, fanfare, farewell, knock, pluck } from '../../../ui/notes.ts';
import { type Note, playNote, vibrate } from '../../../ui/sound.ts';
import type { Beat } from '../view/script.ts';

export type Moment = Beat | { type: 'refuse' | 'select' | 'undo' | 'win' };

const HIGHEST_WAVE = 11;

function notesFor(moment: Moment): Note[] {
  switch (moment.type) {
    case 'turn':
      return [pluck(2 + moment.face)];
    case 'select':
      return [pluck(3)];
    case 'swap':
      return [pluck(3), pluck(5, 0.06)];
    case 'undo':
      return [pluck(4), pluck(2, 0.07)];
    case 'clear': {
      const step = 4 + Math.min(moment.wave, HIGHEST_WAVE);
      const bell = { pitch: degree(step), length: 0.55, volume: 0.24 };
      return [bell, { pitch: degree(step + 3), length: 0.35, volume: 0.08, delay: 0.045 }];
    }
    case 'land':
      return knock(130, 0.07);
    case 'lock':
      return knock(190, 0.36);
    case 'refuse':
      return knock(140, 0.3);
    case 'level':
    case 'win':
      return fanfare();
    case 'end':
      return farewell();
  }
}

const VIBRATIONS: Partial<Record<Moment['type'], VibratePattern>> = {
  turn: 6,
  swap: 6,
  clear: 14,
  lock: 10,
  refuse: [12, 50, 12],
  level: [14, 60, 14, 60, 28],
  win: [14, 60, 14, 60, 28],
  end: 60,
};

export function giveFeedback(moment: Moment, options: { muted: boolean; noVibration: boolean }): void {
  if (!options.muted) notesFor(moment).forEach(playNote);
  const pattern = VIBRATIONS[moment.type];
  if (pattern && !options.noVibration) vibrate(pattern);
}
