import type { PropertyValues } from 'lit';
import { GameLoader } from '../../../ui/game-loader.ts';
import type { Setup, State, Turn } from '../rules/state.ts';
import type { WordsAttributes } from './attributes.ts';

/** Loads a board's own games. What is asked for while a remote game is on show waits until that has gone. */
export class OwnLoader extends GameLoader<WordsAttributes, Setup, State, Turn> {
  #held?: PropertyValues;

  /** Call in place of `loadChanges`. */
  hold(changed: PropertyValues): void {
    // The seed counts as changed, so that a board with no game of its own then starts one.
    this.#held = new Map([['seed', undefined], ...(this.#held ?? []), ...changed]);
  }

  override loadChanges(changed: PropertyValues): void {
    super.loadChanges(new Map([...(this.#held ?? []), ...changed]));
    this.#held = undefined;
  }
}
