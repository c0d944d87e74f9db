// What Words adds to the server's messages.
import type { GameSummary, GameView, Invitation } from '../../../online/protocol.ts';
import type { View } from './state.ts';

export interface WordsInvitation extends Invitation, Pick<View, 'layout' | 'rackSize' | 'tiles'> {}

/** Enough for a thumbnail. A free seat's player has no name. */
export interface WordsSummary
  extends GameSummary,
    Pick<
      View,
      'players' | 'rackSize' | 'layout' | 'tiles' | 'board' | 'scores' | 'resigned' | 'toPlay' | 'ending'
    > {}

/** One seat's view. It leaves out `unseen`, which follows from the board and the rack. No tile is dealt while it waits. */
export interface OnlineGame
  extends WordsSummary,
    Pick<GameView, 'record'>,
    Omit<View, 'unseen' | keyof WordsSummary> {}
