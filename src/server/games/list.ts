import type { GameList } from '../../games/words/online/protocol.ts';
import type { Store } from '../store/store.ts';
import { readGames, seatOf } from './queries.ts';
import { summaryOf } from './views.ts';

export async function listGames({ db }: Store, player: string, finished: number): Promise<GameList> {
  const listed = db
    .selectFrom('seats as mine')
    .innerJoin('games as own', 'own.id', 'mine.game_id')
    .select('own.id')
    .where('mine.player_id', '=', player)
    .where('mine.hidden', '=', 0);
  const unfinishedIds = listed.where('own.status', '!=', 'over');
  // One more than was asked for shows whether there are more.
  const finishedIds = listed
    .where('own.status', '=', 'over')
    .orderBy('own.updated', 'desc')
    .limit(finished + 1);
  // One statement, so that a game which ends meanwhile is in one part or the other.
  const ids = unfinishedIds.unionAll(db.selectFrom(finishedIds.as('latest')).select('latest.id'));
  const games = await readGames(db, (where) => where('games.id', 'in', ids));

  const summaries = games.map((game) => summaryOf(game, seatOf(game, player)));
  const ended = summaries.filter(({ over }) => over);
  return {
    games: [...summaries.filter(({ over }) => !over), ...ended.slice(0, finished)],
    more: ended.length > finished,
    now: Date.now(),
  };
}
