import type { Ask } from './api.ts';
import type { BlockList, NamedPlayer } from './safety.ts';

/** Those whom the player has blocked. The server withholds their messages, so the list is not stored. */
export class Blocks {
  all: readonly NamedPlayer[] = [];
  /** The chat edition at which the list was last asked for. A player who has none has never blocked anybody. */
  #edition = 0;
  /** Requests are numbered, so that a slow answer cannot undo a later one. */
  #asked = 0;
  #answered = 0;

  constructor(
    private readonly ask: Ask,
    private readonly changed: () => void,
  ) {}

  /** For when the device's player changes. */
  forget(): void {
    this.all = [];
    this.#edition = 0;
  }

  has(player: string | null | undefined): boolean {
    return this.all.some(({ id }) => id === player);
  }

  load(): Promise<void> {
    return this.#request('GET', 'blocks');
  }

  /** Loads the list if it may have changed. */
  async follow(edition: number): Promise<void> {
    if (edition === 0 || edition === this.#edition) return;
    await this.load();
    this.#edition = edition;
  }

  add(player: string): Promise<void> {
    return this.#request('PUT', `blocks/${player}`);
  }

  remove(player: string): Promise<void> {
    return this.#request('DELETE', `blocks/${player}`);
  }

  async #request(method: 'GET' | 'PUT' | 'DELETE', path: string): Promise<void> {
    const number = ++this.#asked;
    const { blocked } = await this.ask<BlockList>(method, path);
    if (method === 'GET' && number < this.#answered) return;
    // A list that was asked for while a change was on its way may lack that change, so the change outranks them all.
    this.#answered = method === 'GET' ? number : this.#asked + 1;
    this.all = blocked;
    this.changed();
  }
}
