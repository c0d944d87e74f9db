import { LRUCache } from 'lru-cache';
import { type CodedMessage, causeOf, coded } from '../../core/coded-message.ts';
import { reasonOf } from '../../core/rules.ts';
import { standardLexicon } from '../../games/words/lexicon.ts';
import { awaitsAcceptance } from '../../games/words/rules/challenge.ts';
import { splitOvertime, withOvertime } from '../../games/words/rules/clock.ts';
import type { Lexicon, State } from '../../games/words/rules/index.ts';
import type { OnlineGame } from '../../games/words/rules/online-game.ts';
import {
  ACCEPT,
  type Move,
  parseMove,
  RESIGN,
  resignationOf,
  TIMEOUT,
} from '../../games/words/rules/parse-move.ts';
import { queueAfterMove } from '../push/queue.ts';
import { rateEnding } from '../ratings/ratings.ts';
import { Refusal } from '../refusal.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { GameRow } from '../store/tables.ts';
import { chargeClock, timesUsed, timingFor } from './clocks.ts';
import { extendDeadlinesAfterOutage } from './outages.ts';
import { changeEach, type Game, lockGame, type Seat, seatOf, updateGame, updateSeat } from './queries.ts';
import { cachedListId, type LoadedGame, openRecord, play } from './records.ts';
import { formatSnapshot } from './snapshots.ts';
import { readListId } from './terms.ts';
import { viewOf } from './views.ts';

export interface MoveRequest {
  turn: number;
  move: string;
}

/** The columns that change with a game's position, and the time of a turn that begins at `now`. */
export function rowUpdateFor(game: Game, { text, state }: LoadedGame, now = Date.now()): Partial<GameRow> {
  const status = state.over ? 'over' : 'playing';
  return {
    record: text,
    snapshot: formatSnapshot(state),
    ...timingFor(game, state, now),
    // SQLite rewrites three indexes if it is set, even to the same value.
    ...(status !== game.status && { status }),
  };
}

async function commit(
  transaction: Transaction,
  locked: Game,
  before: LoadedGame,
  move: string,
  lexicon?: Lexicon,
): Promise<Game> {
  const now = Date.now();
  const game = await chargeClock(transaction, locked, now);
  const timed = game.clock === null ? move : withOvertime(move, game.clock, timesUsed(game));
  const after = play(game.id, before, timed, lexicon);
  if ('reason' in after) throw new Refusal('illegal', reasonOf(after));
  const changes = rowUpdateFor(game, after, now);
  // Neither a challenge nor another player's resignation gives the side to move more time for its move.
  const isSameTurn = !after.state.over && after.state.toPlay === before.state.toPlay;
  if (isSameTurn && changes.clock_since === null) changes.deadline = game.deadline;
  const rated = await rateEnding(transaction.db, game, after.state, now);
  const updated = await updateGame(transaction, game, { ...changes, ...rated });
  await queueAfterMove(transaction, locked, updated);
  return updated;
}

/** Resigns a side to move whose time is up. The next turn's time starts now. */
async function timeOut(transaction: Transaction, game: Game): Promise<Game | undefined> {
  if (game.record === null || game.deadline === null || game.deadline > Date.now()) return undefined;
  const loaded = openRecord(game.id, game.record);
  // The game has been played out, and silence is no challenge.
  if (game.clock === null && awaitsAcceptance(loaded.state)) return commit(transaction, game, loaded, ACCEPT);
  const timedOut = await updateSeat(transaction, game, loaded.state.toPlay, { timed_out: 1 });
  return commit(transaction, timedOut, loaded, game.clock === null ? RESIGN : TIMEOUT);
}

/**
 * Resigns a seat of a locked game, unless it is out already. If the side to move is out of time, that comes first, so
 * call `extendDeadlinesAfterOutage` before the transaction.
 */
export async function resignSeat(transaction: Transaction, locked: Game, seat: number): Promise<void> {
  const game = (await timeOut(transaction, locked)) ?? locked;
  if (game.record === null) return;
  const loaded = openRecord(game.id, game.record);
  if (!loaded.state.over && !loaded.state.resigned[seat])
    await commit(transaction, game, loaded, resignationOf(seat));
}

/** The rules also take verdicts, time-outs and overtime, which records hold. A player may send none of them. */
function readPlayersMove(state: State, text: string): Move {
  let move: Move;
  try {
    move = parseMove(state, text);
  } catch (error) {
    throw new Refusal('illegal', causeOf(error));
  }
  const claimsVerdict = move.type === 'challenge' && move.isWon !== undefined;
  const claimsTimeOut = move.type === 'resign' && move.timedOut;
  if (claimsVerdict || claimsTimeOut || splitOvertime(text).overtime)
    throw new Refusal(
      'illegal',
      coded('ruling-from-player', 'Only the server judges a challenge and keeps the time.'),
    );
  return move;
}

function staleRefusal(game: Game, seat: Seat): Refusal {
  const view = viewOf(game, seat);
  let reason = view.over
    ? coded('game-over', 'The game is over.')
    : coded('move-stale', 'The game has changed since that move was made.');
  if (seat.timed_out) reason = coded('out-of-time', 'You ran out of time.');
  return new Refusal('stale', reason, { game: view });
}

async function takeTurn(
  transaction: Transaction,
  game: Game,
  seat: Seat,
  { turn, move }: MoveRequest,
): Promise<Game> {
  const conflict = (reason: CodedMessage): Refusal =>
    new Refusal('conflict', reason, { game: viewOf(game, seat) });
  if (game.record === null)
    throw conflict(coded('game-not-begun', 'The game has not begun. It is waiting for players.'));
  const loaded = openRecord(game.id, game.record);
  const { state } = loaded;
  if (turn !== state.turn) throw staleRefusal(game, seat);
  if (state.over) throw conflict(coded('game-over', 'The game is over.'));
  if (state.resigned[seat.seat]) throw conflict(coded('out-of-game', 'You are out of this game.'));

  const parsed = readPlayersMove(state, move);
  if (parsed.type === 'resign') {
    // The rules would take anybody's resignation.
    if ((parsed.seat ?? seat.seat) !== seat.seat)
      throw new Refusal('illegal', coded('resign-for-other', 'You can resign only for yourself.'));
    return commit(transaction, game, loaded, resignationOf(seat.seat));
  }
  if (state.toPlay !== seat.seat) throw conflict(coded('not-your-turn', 'It is not your turn.'));
  return commit(transaction, game, loaded, move, await standardLexicon(state.lexicon));
}

/** Games as this instance's latest moves left them, which saves reading them again for their pushes. */
const justMoved = new LRUCache<string, Game>({ max: 100 });

export function findJustMoved(id: string, version?: number): Game | undefined {
  const game = justMoved.get(id);
  return game?.version === version ? game : undefined;
}

/** Resolves only once the move is committed. */
export async function makeMove(
  store: Store,
  player: string,
  id: string,
  request: MoveRequest,
): Promise<OnlineGame> {
  // A list's first use loads it, which must not keep a game locked.
  await standardLexicon(cachedListId(id) ?? (await readListId(store.db, id)));
  await extendDeadlinesAfterOutage(store);
  const { game, isLate } = await store.write(async (transaction) => {
    const before = await lockGame(transaction, id);
    const seat = seatOf(before, player);
    const timedOut = await timeOut(transaction, before);
    return {
      game: timedOut ?? (await takeTurn(transaction, before, seat, request)),
      isLate: timedOut !== undefined,
    };
  });
  justMoved.set(id, game);
  // Thrown in the transaction, this would have undone the time-out.
  if (isLate) throw staleRefusal(game, seatOf(game, player));
  return viewOf(game, seatOf(game, player));
}

/** Deadlines are in the database, so they hold across restarts, and any instance may enforce one. */
export async function enforceDeadlines(store: Store): Promise<void> {
  await extendDeadlinesAfterOutage(store);
  const due = await store.db
    .selectFrom('games')
    .select('id')
    .where('deadline', '<=', Date.now())
    .orderBy('deadline')
    .limit(200)
    .execute();
  await changeEach(store, due, timeOut);
}
