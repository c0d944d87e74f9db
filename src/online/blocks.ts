import type { Ask } from './api.ts';
import type { BlockList, NamedPlayer } from './safety.ts';

/** Those whom the player has blocked. The server withholds their messages, so the list is not stored. */
export class Blocks {
  #known?: BlockList & { player?: string };
  /** The chat edition at which the list was last asked for. A player who has none has never blocked anybody. */
  #edition = 0;
  /** Requests are numbered, so that a slow answer cannot undo a later one. */
  #asked = 0;
  #answered = 0;

  constructor(
    private readonly identity: { readonly player?: { id: string }; ask: Ask },
    private readonly changed: () => void,
  ) {}

  get all(): readonly NamedPlayer[] {
    return this.#known && this.#known.player === this.identity.player?.id ? this.#known.blocked : [];
  }

  has(player: string | null | undefined): boolean {
    return this.all.some(({ id }) => id === player);
  }

  load(): Promise<void> {
    return this.#ask('GET', 'blocks');
  }

  /** Loads the list if it may have changed. */
  async follow(edition: number): Promise<void> {
    const isKnown = edition === this.#edition && this.#known?.player === this.identity.player?.id;
    if (edition === 0 || isKnown) return;
    await this.load();
    this.#edition = edition;
  }

  add(player: string): Promise<void> {
    return this.#ask('PUT', `blocks/${player}`);
  }

  remove(player: string): Promise<void> {
    return this.#ask('DELETE', `blocks/${player}`);
  }

  async #ask(method: 'GET' | 'PUT' | 'DELETE', path: string): Promise<void> {
    const number = ++this.#asked;
    const { blocked } = await this.identity.ask<BlockList>(method, path);
    if (method === 'GET' && number < this.#answered) return;
    this.#answered = method === 'GET' ? number : this.#asked + 1;
    this.#known = { blocked, player: this.identity.player?.id };
    this.changed();
  }
}
