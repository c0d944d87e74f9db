import type { GameController } from '../../ui/game-controller.ts';
import { searchEngine } from '../engine.ts';
import type { Setup, State, TurnEvent } from '../rules/state.ts';

export type Hint = { move: string; matches: boolean };

/** Finds a hint and marks the game as assisted. `show` is not called if the game is over or has moved on. */
export function seekHint(
  game: GameController<Setup, State, TurnEvent>,
  show: (hint: Hint | undefined, state: State) => void,
): Promise<{ move: string } | undefined> {
  return game.search(async (state, signal) => {
    if (state.over) return undefined;
    const hint = await searchEngine.ask('hint', state, signal);
    if (hint && state.mode !== 'puzzle') await game.markAssisted(state);
    signal.throwIfAborted();
    show(hint, state);
    return hint && { move: hint.move };
  });
}
