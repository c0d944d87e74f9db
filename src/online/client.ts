import type { ChatMessage, GameOptions, GameSummary, OnlineGame } from '../games/words/online/protocol.ts';
import { hasCode } from './api.ts';
import { type Connection, Link } from './connection.ts';
import { Database } from './database.ts';
import { Identity } from './identity.ts';
import { createShelves, type Shelves } from './storage.ts';
import { Sync } from './sync.ts';

export type { Connection };

/** The app's side of the server. Whatever rejects does so with an Error whose message is for the player. */
export class Online {
  readonly identity: Identity;
  canStore = true;
  readonly #api: URL;
  readonly #shelves: Shelves;
  readonly #sync: Sync;
  readonly #listeners = new Set<() => void>();
  #link?: Link;
  #token?: string;
  #isAway = false;
  #isTelling = false;

  /** `app` is the address of the app's folder. */
  constructor(app: URL, onStorageFailure: () => void) {
    this.#api = new URL('api/', app);
    const database = new Database(app.pathname, () => {
      this.canStore = false;
      onStorageFailure();
    });
    this.#shelves = createShelves(database, () => this.#changed());
    this.identity = new Identity(this.#api, this.#shelves, () => this.#changed());
    this.#sync = new Sync(this.#shelves, this.identity);
  }

  /** Reads what the device has stored, and connects if it is signed in. */
  async start(): Promise<void> {
    await Promise.all(Object.values(this.#shelves).map((shelf) => shelf.load()));
    this.#changed();
  }

  get connection(): Connection {
    return this.#link?.connection ?? (this.identity.player ? 'connecting' : 'offline');
  }

  /** To be called when the page is shown or hidden, and when the network comes back. */
  wake(isAway: boolean): void {
    this.#isAway = isAway;
    this.#link?.wake();
    // A tab that has since closed may have left something to send.
    this.#sync.emptyOutboxes();
  }

  loseNetwork(): void {
    this.#link?.drop();
  }

  /** The listener is called after any change. It returns the way to stop. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** By the server's clock. */
  now(): number {
    return Date.now() + this.#sync.clockOffset;
  }

  games(): GameSummary[] {
    return this.#sync.games.all();
  }

  /** The last known view. */
  game(id: string): OnlineGame | undefined {
    return this.#sync.games.whole(id);
  }

  /** Gives undefined if the player has no such game. */
  fetchGame(id: string): Promise<OnlineGame | undefined> {
    return this.#sync.games.fetch(id);
  }

  get hasOlder(): boolean {
    return this.#sync.games.hasOlder;
  }

  async loadOlder(): Promise<void> {
    this.#sync.games.wantOlder();
    await this.#sync.catchUp();
  }

  /** Keeps a game's view and chat fresh while it is on screen. */
  watch(id: string, signal: AbortSignal): void {
    if (signal.aborted) return;
    const watch = { id };
    this.#sync.watches.add(watch);
    signal.addEventListener('abort', () => this.#sync.watches.delete(watch));
    void this.#sync.fetchChats.run();
    if (this.connection === 'polling') this.#link?.wake();
  }

  create(options: GameOptions): Promise<OnlineGame> {
    return this.#change('POST', 'games', options);
  }

  join(id: string, invite: string): Promise<OnlineGame> {
    return this.#change('POST', `games/${id}/join`, { invite });
  }

  rematch(id: string): Promise<OnlineGame> {
    return this.#change('POST', `games/${id}/rematch`);
  }

  declineRematch(id: string): Promise<OnlineGame> {
    return this.#change('DELETE', `games/${id}/rematch`);
  }

  async leave(id: string): Promise<void> {
    await this.identity.ask('DELETE', `games/${id}`).catch((error: unknown) => {
      if (!hasCode(error, 'unknown')) throw error;
    });
    this.#sync.games.remove(id);
  }

  /** Resolves once the move is stored. It is then sent once, now or later, or else handed back. */
  async play(id: string, turn: number, move: string): Promise<void> {
    await this.#sync.moves.add(id, turn, move);
    void this.#sync.sendMoves.run();
  }

  pending(id: string): { turn: number; move: string } | undefined {
    return this.#sync.moves.pending(id);
  }

  handedBack(id: string): { move: string; reason: string } | undefined {
    return this.#sync.moves.handedBack(id);
  }

  dismissHandedBack(id: string): void {
    this.#sync.moves.dismiss(id);
  }

  /** The oldest first, without gaps. There are earlier ones if the first number is over 1. */
  messages(id: string): readonly ChatMessage[] {
    return this.#sync.chat.messages(id);
  }

  unsent(id: string): readonly { key: string; text: string; refusal?: string }[] {
    return this.#sync.chat.unsent(id);
  }

  loadEarlier(id: string): Promise<void> {
    return this.#sync.chat.loadEarlier(id);
  }

  /** Resolves once the message is stored. */
  async say(id: string, text: string): Promise<void> {
    await this.#sync.chat.add(id, text);
    void this.#sync.sendChat.run();
  }

  discard(id: string, key: string): void {
    if (this.#shelves.unsent.get(key)?.game === id) void this.#shelves.unsent.delete(key);
  }

  markRead(id: string): void {
    if (this.#sync.chat.markRead(id)) void this.#sync.sendChat.run();
  }

  mute(id: string, muted: boolean): Promise<void> {
    return this.#sync.chat.patch(id, { muted });
  }

  async #change(method: 'POST' | 'DELETE', path: string, body?: object): Promise<OnlineGame> {
    return this.#sync.games.accept(await this.identity.ask<OnlineGame>(method, path, body));
  }

  /** Changes come in bursts, and listeners hear of each burst once. */
  #changed(): void {
    if (this.#isTelling) return;
    this.#isTelling = true;
    queueMicrotask(() => {
      this.#isTelling = false;
      this.#followToken();
      for (const listener of [...this.#listeners]) listener();
    });
  }

  /** Any tab may sign the device in or out. */
  #followToken(): void {
    const token = this.identity.player?.token;
    if (token === this.#token) return;
    this.#token = token;
    this.#link?.stop();
    this.#link = token === undefined ? undefined : this.#connect(token);
  }

  #connect(token: string): Link {
    const sync = this.#sync;
    return new Link(new URL('socket', this.#api), token, {
      attention: () => (this.#isAway ? 'away' : sync.watches.size > 0 ? 'watching' : 'visible'),
      heard: (message) => sync.hear(message),
      poll: () => sync.poll(!this.#isAway),
      changed: () => this.#changed(),
      signedOut: () => void this.identity.forget(),
    });
  }
}
