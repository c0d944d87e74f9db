// The time that players have: so much for each move, or a clock for the whole game. All of it is in the database, so
// it holds across restarts, and any instance may keep it.
import { timeUntilLoss } from '../../games/words/rules/clock.ts';
import { seatsInPlay } from '../../games/words/rules/ending.ts';
import { isOwnTurn, type State } from '../../games/words/rules/state.ts';
import { DEFAULT_TIME_LIMIT } from '../../online/protocol.ts';
import { queueTimeWarning } from '../push/queue.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { GameRow } from '../store/tables.ts';
import { SECOND } from '../time.ts';
import { changeEach, type Game, updateGame, updateSeat } from './queries.ts';
import { snapshotOf } from './snapshots.ts';

type Timing = Pick<GameRow, 'clock_since' | 'deadline'>;

export const timesUsed = ({ seats }: Game): number[] => seats.map(({ time_used }) => time_used);

function runningFrom(since: number, clock: number, used = 0): Timing {
  return { clock_since: since, deadline: since + timeUntilLoss(clock, used) };
}

/** It goes by the log, since `turn` also counts challenges and acceptances. */
const hasEveryoneMoved = (state: State): boolean =>
  seatsInPlay(state).every((seat) => state.log.some((line) => line.seat === seat && isOwnTurn(line.type)));

/** The time of a turn that begins at `now`. */
export function timingFor(game: Game, state: State, now: number): Timing {
  const { clock, clock_since, time_limit } = game;
  if (state.over) return { clock_since: null, deadline: null };
  if (clock === null) return { clock_since: null, deadline: time_limit && now + time_limit * SECOND };
  // An invitation may be taken up hours after it was sent, so the first round waits for `startClocks`.
  if (clock_since === null && !hasEveryoneMoved(state))
    return { clock_since: null, deadline: now + DEFAULT_TIME_LIMIT * SECOND };
  return runningFrom(now, clock, timesUsed(game)[state.toPlay]);
}

/** Adds the time up to `until` to what the side to move has used. The caller sets `clock_since` anew. */
export async function chargeClock(transaction: Transaction, game: Game, until: number): Promise<Game> {
  const { clock, clock_since } = game;
  if (clock === null || clock_since === null) return game;
  const { toPlay } = snapshotOf(game);
  const used = timesUsed(game)[toPlay] ?? 0;
  // Another instance's clock may be a little ahead of this one's.
  const spent = Math.min(Math.max(0, until - clock_since), timeUntilLoss(clock, used));
  return updateSeat(transaction, game, toPlay, { time_used: used + spent });
}

/** Starts the clocks of each new game whose players are all there. */
export async function startClocks(store: Store): Promise<void> {
  const attended = await store.db
    .selectFrom('games')
    .select('games.id')
    .where('status', '=', 'playing')
    .where('clock', '>', 0)
    .where('clock_since', 'is', null)
    .innerJoin('seats', 'seats.game_id', 'games.id')
    .innerJoin('players', 'players.id', 'seats.player_id')
    .where('present_until', '>', Date.now())
    .groupBy('games.id')
    .having(({ eb, fn, ref }) => eb(fn.countAll(), '=', ref('games.seat_count')))
    .execute();
  await changeEach(store, attended, async (transaction, game) => {
    const { status, clock, clock_since } = game;
    if (status !== 'playing' || clock === null || clock_since !== null) return;
    const used = timesUsed(game)[snapshotOf(game).toPlay];
    const started = await updateGame(transaction, game, runningFrom(Date.now(), clock, used));
    await queueTimeWarning(transaction, started);
  });
}
