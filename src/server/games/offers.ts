// What a player is shown of the waiting games in which they have no seat. It never includes a game's invitation.
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { parseLayout } from '../../games/words/rules/layouts.ts';
import type { WordsOffer } from '../../games/words/rules/online-game.ts';
import { eitherBlocks } from '../moderation/block-checks.ts';
import { readRatings } from '../ratings/ratings.ts';
import type { Db, Tables } from '../store/tables.ts';
import { findGames } from './queries.ts';
import { termsOf } from './terms.ts';

type Games = ExpressionBuilder<Tables, 'games'>;

export function seatedPlayers({ selectFrom }: Games) {
  return selectFrom('seats')
    .innerJoin('players', 'players.id', 'seats.player_id')
    .select('players.id')
    .whereRef('seats.game_id', '=', 'games.id');
}

/** Whether a game is one to offer to a player: it has a free seat, and nobody in it is to be kept from them. */
export function isOfferableTo(games: Games, player: string): Expression<SqlBool> {
  const obstacles = seatedPlayers(games).where((where) =>
    where.or([
      where('players.id', '=', player),
      where('players.banned', 'is not', null),
      where('players.deleted', 'is not', null),
      eitherBlocks(player, where.ref('players.id')),
    ]),
  );
  return games.and([games('games.status', '=', 'waiting'), games.not(games.exists(obstacles))]);
}

/** They keep their order. One that has begun or gone since it was found is left out. */
export async function readOffers(db: Db, found: { id: string }[]): Promise<WordsOffer[]> {
  if (found.length === 0) return [];
  const ids = found.map(({ id }) => id);
  const games = await findGames(db, ids);
  const players = games.flatMap(({ seats }) => seats.map(({ player_id }) => player_id));
  const ratings = await readRatings(db, players);
  return games
    .filter(({ status }) => status === 'waiting')
    .sort((first, second) => ids.indexOf(first.id) - ids.indexOf(second.id))
    .map((game) => ({
      id: game.id,
      seats: game.seat_count,
      players: game.seats.map(({ player_id: id, name, isPresent }) => ({
        id,
        name,
        present: isPresent,
        rating: ratings.get(id),
      })),
      layout: parseLayout(game.layout),
      rackSize: game.rack_size,
      timeLimit: game.time_limit,
      ...termsOf(game),
    }));
}
