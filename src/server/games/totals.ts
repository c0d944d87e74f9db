// A player's finished games, summed up for the statistics. Those that the player took off their list count too.
import { winners } from '../../games/words/rules/ending.ts';
import type { Totals } from '../../online/ratings.ts';
import type { Db } from '../store/tables.ts';
import { snapshotOf } from './snapshots.ts';

export async function readTotals(db: Db, player: string): Promise<Totals> {
  const games = await db
    .selectFrom('seats')
    .innerJoin('games', 'games.id', 'seats.game_id')
    .select(['seat', 'seat_count', 'snapshot'])
    .where('player_id', '=', player)
    .where('status', '=', 'over')
    .execute();
  const totals = { games: games.length, won: 0, turns: 0, playedOut: 0, points: 0, best: 0 };
  for (const game of games) {
    const end = snapshotOf(game);
    const [winner, other] = winners(end);
    if (winner === game.seat && other === undefined) totals.won++;
    totals.turns += end.turn;
    // As on one device, the score of a game that was cut short would only lower the average.
    if (end.ending === 'resigned' || end.resigned[game.seat]) continue;
    const score = end.scores[game.seat] ?? 0;
    totals.playedOut++;
    totals.points += score;
    totals.best = Math.max(totals.best, score);
  }
  return totals;
}
