import { COMMON_FEEDBACK, knock, type Note, playFeedback, pluck } from '../../../ui/sound.ts';
import { winners } from '../rules/ending.ts';
import type { Turn, View } from '../rules/state.ts';
import { ARRIVAL_GAP_MS } from '../view/draw-board.ts';

export type Moment =
  | { type: 'lift' | 'lay' | 'recall' | 'shuffle' | 'refuse' | 'pass' | 'win' | 'end' }
  | { type: 'play'; tiles: number };

const SOUNDS = {
  ...COMMON_FEEDBACK,
  lift: { notes: [pluck(3, 0, 0.08)] },
  lay: { notes: knock(320, 0.22), vibration: 6 },
  recall: { notes: [pluck(4, 0, 0.1), pluck(2, 0.06, 0.1)] },
  shuffle: { notes: [3, 1, 4, 2].map((step, index) => pluck(step, index * 0.035, 0.06)), vibration: 6 },
  pass: { notes: [pluck(2), pluck(2, 0.12)] },
};

/** A note for each tile as it lands, so a longer word climbs higher. */
function scale(tiles: number): Note[] {
  return Array.from({ length: tiles }, (_, index) => pluck(3 + index, (index * ARRIVAL_GAP_MS) / 1000, 0.3));
}

/** Without a turn, one has been taken back. */
export function momentOf(view: View, turn: Turn | undefined, isRemote: boolean): Moment {
  if (!turn) return { type: 'recall' };
  const isHere = (seat: number): boolean => (isRemote ? seat === view.seat : !view.players[seat]?.level);
  if (view.over) return { type: winners(view).some(isHere) ? 'win' : 'end' };
  return turn.type === 'play' ? { type: 'play', tiles: turn.tiles.length } : { type: 'pass' };
}

export function giveFeedback(moment: Moment, options: { muted: boolean; noVibration: boolean }): void {
  playFeedback(
    moment.type === 'play' ? { notes: scale(moment.tiles), vibration: 14 } : SOUNDS[moment.type],
    options,
  );
}
