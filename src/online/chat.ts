import { randomId } from '../app/storage/save.ts';
import { causeOf, type Text } from '../core/coded-message.ts';
import { type Ask, isPermanentRefusal } from './api.ts';
import type { Games } from './games.ts';
import { editionOf, type StoredMessage } from './merge.ts';
import { type ChatMessage, type ChatPage, type ChatStatus, causeField, withCause } from './protocol.ts';
import { RetryingJob } from './retry.ts';
import type { Stores, Unsent } from './storage.ts';

/** Further behind than this, a chat starts again from its latest page. */
const LONGEST_GAP = 300;
const NONE: readonly StoredMessage[] = [];

export interface UnsentMessage extends Pick<Unsent, 'game' | 'text' | 'written'> {
  key: string;
  refusal?: Text;
}

/** Each game's known messages, and the outbox of messages and of what has been read. */
export class Chat {
  /** Sends every waiting message, and tries again until it has. */
  readonly sending = new RetryingJob(() => this.#sendAll());
  /** The games that have been read further than the server knows. */
  readonly #readAhead = new Set<string>();

  constructor(
    private readonly stores: Stores,
    private readonly games: Games,
    private readonly ask: Ask,
  ) {}

  /** The oldest first, without gaps. There are earlier ones if the first number is over 1. Those withheld have no text. */
  messages(id: string): readonly ChatMessage[] {
    const stored = this.stores.chats.get(id) ?? NONE;
    return editionOf(stored[0]) < editionOf(this.games.summary(id)?.chat) ? NONE : stored;
  }

  /** Erases the chats that may hold what is now withheld. Each is fetched again when it is wanted. */
  dropEditionsBefore(edition: number): void {
    const { chats } = this.stores;
    for (const [id, [first]] of chats.entries()) if (editionOf(first) < edition) void chats.delete(id);
  }

  /** A message may be pushed before its answer comes. */
  unsent(id: string): UnsentMessage[] {
    return this.#outbox().filter(
      ({ game, key }) => game === id && !this.messages(id).some((message) => message.key === key),
    );
  }

  #isBehind(id: string): boolean {
    return this.#lastKnown(id) < (this.games.summary(id)?.chat.last ?? 0);
  }

  /** Messages that would leave a gap are left for `catchUp`. */
  accept(id: string, { messages, chat }: ChatPage): void {
    this.games.acceptChatStatus(id, chat);
    if (messages[0] && messages[0].number <= this.#lastKnown(id) + 1) this.#keep(id, { messages, chat });
  }

  async catchUp(id: string): Promise<void> {
    while (this.#isBehind(id)) {
      const known = this.#lastKnown(id);
      const gap = (this.games.summary(id)?.chat.last ?? 0) - known;
      await this.#fetch(id, known > 0 && gap <= LONGEST_GAP ? `?after=${known}` : '');
      if (this.#lastKnown(id) === known) return;
    }
  }

  loadEarlier(id: string): Promise<void> {
    const first = this.messages(id)[0];
    return this.#fetch(id, first ? `?before=${first.number}` : '');
  }

  /** Resolves once the message is stored. */
  async say(id: string, text: string): Promise<void> {
    // The outbox is in this order, even for two in one millisecond.
    const written = Math.max(Date.now(), (this.#outbox().at(-1)?.written ?? 0) + 1);
    await this.stores.unsent.set(randomId(), { game: id, text, written });
    void this.sending.run();
  }

  /** Deletes a message that was not sent. */
  discard(key: string): void {
    void this.stores.unsent.delete(key);
  }

  markRead(id: string): void {
    const chat = this.games.summary(id)?.chat;
    if (!chat || chat.read >= chat.last) return;
    this.games.acceptChatStatus(id, { ...chat, read: chat.last, unread: 0 });
    this.#readAhead.add(id);
    void this.sending.run();
  }

  /** Finds reading that was done offline, on an earlier visit. */
  compare(id: string, onServer: ChatStatus): void {
    if (onServer.read < (this.games.summary(id)?.chat.read ?? 0)) this.#readAhead.add(id);
  }

  mute(id: string, muted: boolean): Promise<void> {
    return this.#patch(id, { muted });
  }

  async #patch(id: string, change: { muted?: boolean } = {}): Promise<void> {
    const body = { read: this.games.summary(id)?.chat.read, ...change };
    this.games.acceptChatStatus(id, await this.ask('PATCH', `games/${id}/chat`, body));
  }

  /** Rejects if the rest must be tried again. */
  async #sendAll(): Promise<void> {
    for (const { key } of this.#outbox()) await this.#sendOne(key);
    for (const id of [...this.#readAhead]) {
      this.#readAhead.delete(id);
      await this.#patch(id).catch((error: unknown) => {
        if (isPermanentRefusal(error)) return;
        this.#readAhead.add(id);
        throw error;
      });
    }
  }

  async #sendOne(key: string): Promise<void> {
    const { unsent } = this.stores;
    const message = unsent.get(key);
    if (!message || message.refusal) return;
    const { game, text } = message;
    try {
      this.accept(game, await this.ask('POST', `games/${game}/chat`, { text, key }));
    } catch (error) {
      if (!isPermanentRefusal(error)) throw error;
      if (unsent.get(key))
        await unsent.set(key, { ...message, refusal: error.message, ...causeField(causeOf(error)) });
      return;
    }
    await this.catchUp(game);
    await unsent.delete(key);
  }

  #outbox(): UnsentMessage[] {
    const all = this.stores.unsent.entries().map(([key, { refusal, cause, ...message }]) => ({
      key,
      ...message,
      ...(refusal && { refusal: withCause(refusal, cause) }),
    }));
    return all.sort((first, second) => first.written - second.written);
  }

  #lastKnown(id: string): number {
    return this.messages(id).at(-1)?.number ?? 0;
  }

  async #fetch(id: string, query: string): Promise<void> {
    const page = await this.ask<ChatPage>('GET', `games/${id}/chat${query}`);
    this.games.acceptChatStatus(id, page.chat);
    this.#keep(id, page);
  }

  /** An answer that set out before a block must not bring back what the block has hidden. */
  #keep(id: string, { messages, chat }: ChatPage): void {
    const { edition } = chat;
    if (editionOf(chat) < editionOf(this.games.summary(id)?.chat)) return;
    void this.stores.chats.set(id, edition ? messages.map((message) => ({ ...message, edition })) : messages);
  }
}
