// What an online game means for this player, and how to say it.

import { formatList } from '../../../../app/kit/format.ts';
import { locale, msg, str } from '../../../../app/text.ts';
import type { NamedPlayer } from '../../../../online/safety.ts';
import { winners } from '../../rules/index.ts';
import { formatLayout } from '../../rules/layouts.ts';
import type { WordsInvitation, WordsSummary } from '../../rules/online-game.ts';
import type { LayoutName } from '../../rules/state.ts';
import { DEFAULT_SET, type HasTiles, type SetName } from '../../rules/tile-sets/index.ts';
import { describeClubRules } from '../club-fields.ts';
import { renderVerbatim } from '../summary.ts';
import type { WordsClient } from './client.ts';
import { describeLimit } from './time-left.ts';

/** A move that waits in the outbox has been made. */
export function isMyTurn(game: WordsSummary, client: WordsClient): boolean {
  return game.status === 'playing' && game.toPlay === game.seat && !client.moves.pending(game.id);
}

export function isRematchOffered({ rematch, seat }: WordsSummary): boolean {
  return (
    rematch !== undefined &&
    !rematch.full &&
    rematch.seats.length > 0 &&
    ![...rematch.seats, ...rematch.declined].includes(seat)
  );
}

export const badgeOf = (count: number): string => (count > 99 ? '99+' : String(count));

/** Such as `Meadow board`. */
export function describeLayout(spaces: string): string {
  const names: Record<string, string> = {
    meadow: msg('Meadow board'),
    compass: msg('Compass board'),
    islands: msg('Islands board'),
    jackpot: msg('Jackpot board'),
    pebbles: msg('Pebbles board'),
    tournament: msg('Tournament board'),
  } satisfies Record<LayoutName, string>;
  return names[formatLayout(spaces)] ?? msg('Custom board');
}

/** Such as `Played in French`. */
export function describeLanguage({ tiles = DEFAULT_SET }: HasTiles): string | undefined {
  const languages: Record<string, string> = {
    english: msg('Played in English'),
    french: msg('Played in French'),
    spanish: msg('Played in Spanish'),
  } satisfies Partial<Record<SetName, string>>;
  return languages[tiles];
}

/** The challenge rule, if there is one, and the time that the players have. */
export function describeRules(game: Pick<WordsInvitation, 'challenge' | 'clock' | 'timeLimit'>): string[] {
  return [...describeClubRules(game), ...(game.clock ? [] : [describeLimit(game.timeLimit)])];
}

/** Marks a name off, so that one written from the right does not reorder the text around it. */
export const bidiIsolate = (name: string): string => `\u2068${name}\u2069`;

export function joinNames(names: readonly string[]): string {
  return formatList(names.map(bidiIsolate));
}

/** Such as `Ada, Bo and Cy`. */
export function renderNames(names: readonly string[]): unknown {
  return new Intl.ListFormat(locale())
    .formatToParts(names)
    .map(({ type, value }) => (type === 'element' ? renderVerbatim(value) : value));
}

/** Translates the server's English for a deleted player, and numbers them if there are several. */
export function withDeletedNamed<Game extends WordsSummary>(game: Game): Game {
  const { players, playerIds } = game;
  const deleted = [...players.keys()].filter((seat) => players[seat]?.name && playerIds?.[seat] === null);
  if (deleted.length === 0) return game;
  const nameOf = (number: number): string =>
    deleted.length > 1 ? msg(str`Deleted player ${number}`) : msg('Deleted player');
  const named = players.map((player, seat) => (deleted.includes(seat) ? { name: nameOf(seat + 1) } : player));
  return { ...game, players: named };
}

export function opponentsOf(game: WordsSummary): string[] {
  return namesAt(game, otherSeats(game));
}

export function outcomeOf(game: WordsSummary): 'won' | 'lost' | 'drawn' {
  const won = winners(game);
  if (!won.includes(game.seat)) return 'lost';
  return won.length > 1 ? 'drawn' : 'won';
}

export function nameAt(game: WordsSummary, seat: number): string {
  const number = seat + 1;
  return withDeletedNamed(game).players[seat]?.name ?? msg(str`Player ${number}`);
}

/** The seats that others have taken. */
export function otherSeats({ players, seat }: WordsSummary): number[] {
  return [...players.keys()].filter((other) => other !== seat && players[other]?.name);
}

/** The opponents who can be invited, blocked or reported. A deleted player has no id. */
export function opponentsWithIds(game: WordsSummary): NamedPlayer[] {
  return otherSeats(game).flatMap((seat) => {
    const id = game.playerIds?.[seat];
    return id ? [{ id, name: nameAt(game, seat) }] : [];
  });
}

export function namesAt(game: WordsSummary, seats: readonly number[]): string[] {
  return seats.map((seat) => nameAt(game, seat));
}

/** The game that this one is a rematch of. */
export function gameBefore({ id }: WordsSummary, client: WordsClient): WordsSummary | undefined {
  return client.games.all().find(({ rematch }) => rematch?.id === id);
}
