import type { GenericSchema } from 'valibot';
import { hasKind, isPermanentRefusal } from './api.ts';
import { Blocks } from './blocks.ts';
import { Chat } from './chat.ts';
import { Connection, type ConnectionState } from './connection.ts';
import { Games } from './games.ts';
import { Identity } from './identity.ts';
import { Lobby } from './lobby.ts';
import { editionOf } from './merge.ts';
import { MoveOutbox, type MoveRules } from './move-outbox.ts';
import type { Offer } from './offers.ts';
import type { GameOptions, GameSummary, GameView, ServerMessage } from './protocol.ts';
import type { Seen } from './push-protocol.ts';
import { RetryingJob } from './retry.ts';
import { Stores } from './storage.ts';

/** The server counts a polling player as present for 45 seconds. */
const PRESENCE_MS = 20_000;
const CLOCK_JUMP_MS = 1_000;

/** It stays the same until the device sleeps, or its clock is set. */
const timeOrigin = (): number => Date.now() - performance.now();

/**
 * The app's side of the server. It keeps the device up to date with the server, and fires `change` when that
 * changes. Whatever rejects does so with an Error whose message is for the player.
 */
export class OnlineClient<
  Summary extends GameSummary,
  View extends Summary & GameView,
  Offered extends Offer = Offer,
> extends EventTarget {
  readonly identity: Identity;
  readonly games: Games<Summary, View>;
  readonly moves: MoveOutbox<View>;
  readonly chat: Chat;
  readonly blocks: Blocks;
  readonly lobby: Lobby<Offered>;
  readonly stores: Stores<Summary>;
  /** When the latest list of the player's games and invitations was asked for, by the device's clock, or 0. */
  listedAt = 0;
  readonly #api: URL;
  readonly #catchingUp = new RetryingJob(async () => this.identity.player && this.#catchUp());
  readonly #fetchingChats = new RetryingJob(() => this.#fetchChats());
  /** One for each screen that shows a game. */
  readonly #watches = new Set<{ id: string }>();
  #connection?: Connection;
  #token?: string;
  /** The server's clock less this one. */
  #clockOffset = 0;
  #timeOrigin = timeOrigin();
  #presenceSent = 0;
  #isAway = false;
  #isChangeQueued = false;

  /** `app` is the address of the app's folder. `summaryFields` are the game's own, which a stored summary must have. */
  constructor(app: URL, rules: MoveRules<View>, summaryFields: GenericSchema, deviceLabel: () => string) {
    super();
    const changed = (): void => this.#changed();
    this.#api = new URL('api/', app);
    this.stores = new Stores(app.pathname, summaryFields, changed);
    this.identity = new Identity(this.#api, this.stores, deviceLabel, changed);
    this.games = new Games(this.stores, this.identity.ask);
    this.moves = new MoveOutbox(this.stores.moves, this.games, this.identity.ask, rules);
    this.chat = new Chat(this.stores, this.games, this.identity.ask);
    this.lobby = new Lobby(this.games, this.identity.ask, changed);
    this.blocks = new Blocks(this.identity.ask, changed);
  }

  /** Reads what the device has stored, and connects if it is signed in. Resolves after the first try. */
  start(): Promise<void> {
    return this.stores.loading.run();
  }

  get connection(): ConnectionState {
    return this.#connection?.state ?? (this.identity.player ? 'connecting' : 'offline');
  }

  get isConnected(): boolean {
    return this.connection === 'live' || this.connection === 'polling';
  }

  /** To be called when the page is shown or hidden, and when the network comes back. */
  wake(isAway: boolean): void {
    this.#isAway = isAway;
    this.#connection?.refresh();
    // A tab that has since closed may have left something to send.
    this.#sendOutboxes();
  }

  loseNetwork(): void {
    this.#connection?.drop();
  }

  /** By the server's clock. If the device's has jumped, the server is asked again, and `change` follows. */
  now(): number {
    if (Math.abs(timeOrigin() - this.#timeOrigin) > CLOCK_JUMP_MS) {
      this.#timeOrigin = timeOrigin();
      void this.#catchingUp.run();
    }
    return Date.now() + this.#clockOffset;
  }

  /** Resolves once the server has been asked for the player's games and invitations, whether or not it answered. */
  refresh(): Promise<void> {
    return this.#catchingUp.run();
  }

  async loadOlder(): Promise<void> {
    this.games.wantOlder();
    await this.#catchUp();
  }

  /** Keeps a game's view and chat fresh until `signal` aborts. */
  watch(id: string, signal: AbortSignal): void {
    const watch = { id };
    this.#watches.add(watch);
    signal.addEventListener('abort', () => this.#watches.delete(watch));
    void this.#fetchingChats.run();
    void new RetryingJob(async () => (signal.aborted ? undefined : this.games.fetchPlayerIds(id))).run();
    if (this.connection === 'polling') this.#connection?.refresh();
  }

  /** Tells the server that the player needs no notification of a game. If it does not hear, one is merely sent. */
  reportSeen(seen: Seen): void {
    if (this.connection === 'live') this.#connection?.send({ type: 'seen', ...seen });
    else this.identity.ask('POST', 'me/seen', seen).catch(() => {});
  }

  create<Options extends GameOptions>(options: Options): Promise<View> {
    return this.#changeGame('POST', 'games', options);
  }

  /** An open game needs no invitation, and nor does one whose guest the player is. */
  join(id: string, invite?: string): Promise<View> {
    return this.#changeGame('POST', `games/${id}/join`, { invite });
  }

  rematch(id: string): Promise<View> {
    return this.#changeGame('POST', `games/${id}/rematch`);
  }

  declineRematch(id: string): Promise<View> {
    return this.#changeGame('DELETE', `games/${id}/rematch`);
  }

  async leave(id: string): Promise<void> {
    await this.identity.ask('DELETE', `games/${id}`).catch((error: unknown) => {
      if (!hasKind(error, 'unknown')) throw error;
    });
    this.games.remove(id);
  }

  /** A device that polls would otherwise show a blocked player's messages until its next turn to ask. */
  async setBlocked(player: string, isBlocked: boolean): Promise<void> {
    await (isBlocked ? this.blocks.add(player) : this.blocks.remove(player));
    void this.#catchingUp.run();
  }

  async #changeGame(method: 'POST' | 'DELETE', path: string, body?: object): Promise<View> {
    return this.games.accept(await this.identity.ask<View>(method, path, body));
  }

  /** Changes come in bursts, and each burst is one event. */
  #changed(): void {
    if (this.#isChangeQueued) return;
    this.#isChangeQueued = true;
    queueMicrotask(() => {
      this.#isChangeQueued = false;
      this.#followToken();
      this.dispatchEvent(new Event('change'));
    });
  }

  /** Any tab may sign the device in or out. */
  #followToken(): void {
    const token = this.identity.player?.token;
    if (token === this.#token) return;
    this.#token = token;
    this.listedAt = 0;
    this.games.forgetPushes();
    this.blocks.forget();
    this.lobby.acceptInvitations(undefined);
    this.#connection?.stop();
    this.#connection = token === undefined ? undefined : this.#connect(token);
  }

  #connect(token: string): Connection {
    return new Connection(new URL('socket', this.#api), token, {
      attention: () => (this.#isAway ? 'away' : this.#watches.size > 0 ? 'watching' : 'visible'),
      received: (message) => this.#receive(message),
      poll: () => this.#poll(),
      changed: () => this.#changed(),
      signedOut: () => void this.identity.forget(),
    });
  }

  #receive(message: ServerMessage): void {
    const { games, chat } = this;
    if (message.type === 'ready') {
      this.#clockOffset = message.now - Date.now();
      games.forgetPushes();
      void this.#catchingUp.run();
    } else if (message.type === 'withheld' || message.type === 'invitations') {
      void this.#catchingUp.run();
    } else if (message.type === 'renamed') {
      this.identity.acceptName(message.name);
    } else if (message.type === 'game') {
      games.accept(message.game as View);
      void this.moves.sending.run();
    } else if (message.type === 'removed') {
      games.remove(message.id);
    } else if (message.type === 'presence') {
      games.acceptPresence(message.id, message.seat, message.present);
    } else if (message.type === 'chat') {
      chat.accept(message.id, { chat: message.chat, messages: message.message ? [message.message] : [] });
      void this.#fetchingChats.run();
    }
  }

  #sendOutboxes(): void {
    void this.moves.sending.run();
    void this.chat.sending.run();
  }

  async #poll(): Promise<void> {
    if (!this.#isAway && Date.now() - this.#presenceSent > PRESENCE_MS) {
      await this.identity.ask('POST', 'presence');
      this.#presenceSent = Date.now();
    }
    await this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    const asked = Date.now();
    const list = await this.identity.withName(this.games.list());
    this.#clockOffset = list.now - Date.now();
    const edition = editionOf(list.games[0]?.chat);
    this.chat.dropEditionsBefore(edition);
    for (const { id, chat } of list.games) this.chat.compare(id, chat);
    this.lobby.acceptInvitations((list.invitations ?? []) as Offered[]);
    this.listedAt = asked;
    this.#sendOutboxes();
    await this.games.catchUp(list, (id) => this.#isWatched(id));
    void this.#fetchingChats.run();
    await this.blocks.follow(edition);
  }

  /** Unread messages are fetched too, so that they can be read offline. */
  async #fetchChats(): Promise<void> {
    for (const { id, chat } of this.games.all()) {
      if (!this.#isWatched(id) && chat.unread === 0) continue;
      await this.chat.catchUp(id).catch((error: unknown) => {
        if (!isPermanentRefusal(error)) throw error;
      });
    }
  }

  #isWatched(id: string): boolean {
    return [...this.#watches].some((watch) => watch.id === id);
  }
}
