import type { ServerMessage } from '../games/words/online/protocol.ts';
import { isFinal } from './api.ts';
import { Chat } from './chat.ts';
import { Games } from './games.ts';
import type { Identity } from './identity.ts';
import { Moves } from './move-outbox.ts';
import { Chore } from './retry.ts';
import type { Shelves } from './storage.ts';

/** The server counts a polling player as present for 45 seconds. */
const PRESENCE_MS = 20_000;

/** Brings what the device knows level with the server, and empties the outboxes. */
export class Sync {
  readonly games: Games;
  readonly moves: Moves;
  readonly chat: Chat;
  /** One for each screen that shows a game. */
  readonly watches = new Set<{ id: string }>();
  /** The server's clock less this one. */
  clockOffset = 0;
  readonly sendMoves = this.#chore(() => this.moves.send());
  readonly sendChat = this.#chore(() => this.chat.send());
  readonly fetchChats = this.#chore(() => this.#fetchChats());
  readonly #catchUpSoon = this.#chore(() => this.catchUp());
  readonly #identity: Identity;
  #toldPresence = 0;

  constructor(shelves: Shelves, identity: Identity) {
    this.#identity = identity;
    this.games = new Games(shelves, identity.ask);
    this.moves = new Moves(shelves.moves, this.games, identity.ask);
    this.chat = new Chat(shelves, this.games, identity.ask);
  }

  hear(message: ServerMessage): void {
    const { games, chat } = this;
    if (message.type === 'ready') {
      this.clockOffset = message.now - Date.now();
      games.forgetPushes();
      void this.#catchUpSoon.run();
    } else if (message.type === 'game') {
      games.accept(message.game);
      void this.sendMoves.run();
    } else if (message.type === 'removed') {
      games.remove(message.id);
    } else if (message.type === 'presence') {
      games.acceptPresence(message.id, message.seat, message.present);
    } else if (message.type === 'chat') {
      chat.accept(message.id, { chat: message.chat, messages: message.message ? [message.message] : [] });
      void this.fetchChats.run();
    }
  }

  emptyOutboxes(): void {
    void this.sendMoves.run();
    void this.sendChat.run();
  }

  async poll(isVisible: boolean): Promise<void> {
    if (isVisible && Date.now() - this.#toldPresence > PRESENCE_MS) {
      await this.#identity.ask('POST', 'presence');
      this.#toldPresence = Date.now();
    }
    await this.catchUp();
  }

  async catchUp(): Promise<void> {
    const list = await this.games.list();
    this.clockOffset = list.now - Date.now();
    for (const { id, chat } of list.games) this.chat.compare(id, chat);
    this.emptyOutboxes();
    await this.games.catchUp(list, (id) => this.#isWatched(id));
    void this.fetchChats.run();
  }

  /** Unread messages are fetched too, so that they can be read offline. */
  async #fetchChats(): Promise<void> {
    for (const { id, chat } of this.games.all()) {
      if (!this.#isWatched(id) && chat.unread === 0) continue;
      await this.chat.catchUp(id).catch((error: unknown) => {
        if (!isFinal(error)) throw error;
      });
    }
  }

  #isWatched(id: string): boolean {
    return [...this.watches].some((watch) => watch.id === id);
  }

  #chore(work: () => Promise<void>): Chore {
    return new Chore(async () => this.#identity.player && work());
  }
}
