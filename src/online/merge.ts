// Answers and pushes arrive in any order. Whatever the order, what is known only moves forward.
import type { ChatMessage, ChatStatus, GameSummary, GameView } from './protocol.ts';

export function isFullView(game: GameSummary | undefined): game is GameView {
  return game !== undefined && 'log' in game;
}

/** A device notes on each message the edition in which it came. */
export type StoredMessage = ChatMessage & Pick<ChatStatus, 'edition'>;

export const editionOf = (stamped?: Pick<ChatStatus, 'edition'>): number => stamped?.edition ?? 0;

export function mergeChatStatus(known: ChatStatus, incoming: ChatStatus): ChatStatus {
  const editionsAhead = editionOf(incoming) - editionOf(known);
  if (editionsAhead >= 0 && incoming.last >= known.last && incoming.read >= known.read) return incoming;
  const latest = (editionsAhead || incoming.last - known.last) > 0 ? incoming : known;
  const last = Math.max(known.last, incoming.last);
  const read = Math.max(known.read, incoming.read);
  return { ...latest, last, read, unread: Math.min(latest.unread, last - read) };
}

/** A summary never takes the place of a whole view, which could still be read offline. */
export function mergeGames<Game extends GameSummary>(known: Game, incoming: Game): Game {
  const chat = mergeChatStatus(known.chat, incoming.chat);
  if (incoming.version < known.version) return { ...known, chat };
  if (isFullView(known) && !isFullView(incoming)) return { ...known, chat, present: incoming.present };
  return { ...incoming, chat };
}

/** Whether the server has gone back, as after a restored backup. `listed` must have been asked for after `known` came. */
export function isRewound(known: GameSummary, listed: GameSummary): boolean {
  const isOther = listed.version <= known.version && listed.updated !== known.updated;
  return isOther || listed.chat.last < known.chat.last || editionOf(listed.chat) < editionOf(known.chat);
}

/** The latest run of messages without a gap, in the latest edition. */
export function mergeMessages(
  known: readonly StoredMessage[],
  incoming: readonly StoredMessage[],
): StoredMessage[] {
  const edition = Math.max(editionOf(known.at(-1)), editionOf(incoming.at(-1)));
  const current = [...known, ...incoming].filter((message) => editionOf(message) === edition);
  const byNumber = new Map(current.map((message) => [message.number, message]));
  const all = [...byNumber.values()].sort((first, second) => first.number - second.number);
  return all.slice(all.findLastIndex(({ number }) => !byNumber.has(number - 1)));
}
