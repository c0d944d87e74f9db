import { searchEngine } from '../engine/index.ts';
import type { State } from '../rules/state.ts';
import type { Game } from './game.ts';

export type Hint = { move: string; matches: boolean };

/** Finds a hint and marks the game as assisted. `show` is not called if the game is over or has moved on. */
export function seekHint(
  game: Game,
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
