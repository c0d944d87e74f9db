import type { GameController } from '../../../ui/game-controller.ts';
import type { Setup, State, TurnEvent } from '../rules/state.ts';

export type Game = GameController<Setup, State, TurnEvent>;
