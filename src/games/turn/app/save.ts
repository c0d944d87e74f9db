import { randomId, type Save, type SaveFormat, type StartInfo } from '../../../app/storage/save.ts';
import type { Setup, State } from '../rules/index.ts';
import { GAME, hasFixedBoard, isWon } from '../rules/modes.ts';
import { RANKED_MODES } from './modes.ts';

/** Side games share one slot, in place of a mode's, so that none displaces the player's own. */
export const SIDE = 'side';
/** The slot of the game played last, whatever its mode. The app never opens on a side game. */
export const LAST_SLOT = 'last';

export const slotFor = (mode: string): string => `${GAME}/${mode}`;
export const slotOf = (save: Save): string => slotFor(save.side ? SIDE : save.mode);

/** Whether a mode's games are tries at something that their link names: a day's board, a puzzle or a stage. */
export const isNamedByLink = (mode: string): boolean => hasFixedBoard(mode) || mode === 'journey';

/** Whether a game's link now starts it again. A finished Daily's, puzzle's or stage's link shows its result instead. */
export const restartsFromLink = (save: Save): boolean => save.over && !isNamedByLink(save.mode);

export const SAVE_FORMAT: SaveFormat = {
  id: GAME,
  saveVersion: 1,
  slotOf,
  aliasOf: (slot) => (slot === slotFor(SIDE) ? undefined : LAST_SLOT),
};

/** A game as a board reports it. */
interface Played {
  record: string;
  state: State;
  setup?: Setup;
  assisted: boolean;
  canRedo: boolean;
}

/** Whether a game's score can count as a best, once it has one. */
export function canRank({ setup, assisted }: Pick<Played, 'setup' | 'assisted'>, mode: string): boolean {
  return RANKED_MODES.includes(mode) && !setup?.board && !setup?.supply && !assisted;
}

export function createSave(played: Played, { link, began, day, side, rival }: StartInfo): Save {
  const { record, state, canRedo } = played;
  const { mode, score, turns, over } = state;
  return {
    version: SAVE_FORMAT.saveVersion,
    id: randomId(),
    game: GAME,
    mode,
    link,
    record,
    began,
    saved: Date.now(),
    score,
    turns,
    over,
    undone: canRedo,
    ...(over && isWon(state) && { won: true }),
    ...(canRank(played, mode) && score > 0 && { ranked: score }),
    ...(mode === 'daily' && { day }),
    ...(side && { side, rival }),
  };
}
