import type { GameController } from '../../../ui/game-controller.ts';
import type { Setup, State, Turn } from '../rules/state.ts';

export type Game = GameController<Setup, State, Turn>;

export function isComputersTurn(state: State | undefined): state is State {
  return state !== undefined && !state.over && state.players[state.toPlay]?.level !== undefined;
}
