// Answers and pushes arrive in any order. Whatever the order, what is known only moves forward.
import type { ChatMessage, ChatStatus, GameSummary, GameView } from './protocol.ts';

export function isFullView(game: GameSummary | undefined): game is GameView {
  return game !== undefined && 'log' in game;
}

export function mergeChatStatus(known: ChatStatus, incoming: ChatStatus): ChatStatus {
  if (incoming.last >= known.last && incoming.read >= known.read) return incoming;
  const latest = incoming.last > known.last ? incoming : known;
  const read = Math.max(known.read, incoming.read);
  return { ...latest, read, unread: Math.min(latest.unread, latest.last - read) };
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
  return isOther || listed.chat.last < known.chat.last;
}

/** The latest run of messages without a gap. */
export function mergeMessages(
  known: readonly ChatMessage[],
  incoming: readonly ChatMessage[],
): ChatMessage[] {
  const byNumber = new Map([...known, ...incoming].map((message) => [message.number, message]));
  const all = [...byNumber.values()].sort((first, second) => first.number - second.number);
  return all.slice(all.findLastIndex(({ number }) => !byNumber.has(number - 1)));
}
