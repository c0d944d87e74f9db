import type { Game } from './game.ts';

/** A script's moves that wait for the computer's. They cannot wait in the game's queue, which the computer needs. */
export class WaitingMoves {
  readonly #game: Game;
  #last?: Promise<boolean>;
  #drops = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  get isEmpty(): boolean {
    return this.#last === undefined;
  }

  /** `play` runs once the moves before it have been answered, unless it has been dropped. */
  add(play: () => Promise<boolean>): Promise<boolean> {
    const drops = this.#drops;
    const played = Promise.resolve(this.#last)
      .then(() => this.#game.whenIdle())
      .then(() => drops === this.#drops && play())
      .finally(() => {
        if (this.#last === played) this.#last = undefined;
      });
    this.#last = played;
    return played;
  }

  /** Call when the position that they were meant to follow is gone. */
  drop(): void {
    this.#drops++;
    this.#last = undefined;
  }

  /** As the game's `drain`, with these moves included. */
  async drain(flush: () => void): Promise<void> {
    await this.#game.whenIdle(flush);
    while (this.#last) {
      await this.#last;
      await this.#game.whenIdle(flush);
    }
  }
}
