import { type CodedMessage, coded } from '../../core/coded-message.ts';
import { messageOf } from '../../core/error-messages.ts';
import { reasonOf } from '../../core/rules.ts';
import { standardLexicon } from '../../games/words/lexicon.ts';
import type { Lexicon, State } from '../../games/words/rules/index.ts';
import type { OnlineGame } from '../../games/words/rules/online-game.ts';
import { parseMove, RESIGN, resignationOf } from '../../games/words/rules/parse-move.ts';
import { Refusal } from '../refusal.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { GameRow } from '../store/tables.ts';
import { SECOND } from '../time.ts';
import { type Game, lockGame, type Seat, seatOf, updateGame, updateSeat } from './queries.ts';
import { type LoadedGame, openRecord, play } from './records.ts';
import { formatSnapshot, readTiles } from './snapshots.ts';
import { viewOf } from './views.ts';

export interface MoveRequest {
  turn: number;
  move: string;
}

/** The columns that change with a game's position, and a full clock for the side to move. */
export function rowUpdateFor({ time_limit }: Game, { text, state }: LoadedGame): Partial<GameRow> {
  return {
    status: state.over ? 'over' : 'playing',
    record: text,
    snapshot: formatSnapshot(state),
    deadline: state.over || time_limit === null ? null : Date.now() + time_limit * SECOND,
  };
}

function commit(
  transaction: Transaction,
  game: Game,
  before: LoadedGame,
  move: string,
  lexicon?: Lexicon,
): Promise<Game> {
  const after = play(game.id, before, move, lexicon);
  if ('reason' in after) throw new Refusal('illegal', reasonOf(after));
  // Another player's resignation gives the side to move no more time.
  const keepsClock = !after.state.over && after.state.toPlay === before.state.toPlay;
  return updateGame(transaction, game, {
    ...rowUpdateFor(game, after),
    ...(keepsClock && { deadline: game.deadline }),
  });
}

/** Resigns a side to move whose time is up. The next clock starts now, so an outage costs no more than one seat. */
async function timeOut(transaction: Transaction, game: Game): Promise<Game | undefined> {
  if (game.record === null || game.deadline === null || game.deadline > Date.now()) return undefined;
  const loaded = openRecord(game.id, game.record);
  const timedOut = await updateSeat(transaction, game, loaded.state.toPlay, { timed_out: 1 });
  return commit(transaction, timedOut, loaded, RESIGN);
}

/** Whose resignation a move is, if it is one. The rules would take anybody's. */
function resignerIn(move: string, state: State, mover: number): number | undefined {
  try {
    const parsed = parseMove(state, move);
    return parsed.type === 'resign' ? (parsed.seat ?? mover) : undefined;
  } catch {
    // `apply` will say what is wrong with it.
    return undefined;
  }
}

function staleRefusal(game: Game, seat: Seat): Refusal {
  const view = viewOf(game, seat);
  let reason = view.over
    ? coded('game-over', 'The game is over.')
    : coded('move-stale', 'The game has changed since that move was made.');
  if (seat.timed_out) reason = coded('out-of-time', 'You ran out of time.');
  return new Refusal('stale', reason, { game: view });
}

function takeTurn(
  transaction: Transaction,
  game: Game,
  seat: Seat,
  { turn, move }: MoveRequest,
  lexicon: Lexicon,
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

  const resigner = resignerIn(move, state, seat.seat);
  if (resigner === seat.seat) return commit(transaction, game, loaded, resignationOf(resigner));
  if (resigner !== undefined)
    throw new Refusal('illegal', coded('resign-for-other', 'You can resign only for yourself.'));
  if (state.toPlay !== seat.seat) throw conflict(coded('not-your-turn', 'It is not your turn.'));
  return commit(transaction, game, loaded, move, lexicon);
}

/** Resolves only once the move is committed. */
export async function makeMove(
  store: Store,
  player: string,
  id: string,
  request: MoveRequest,
): Promise<OnlineGame> {
  // A list's first use loads it, which must not keep a game locked.
  const lexicon = await standardLexicon((await readTiles(store.db, id)).tiles);
  const { game, isLate } = await store.write(async (transaction) => {
    const before = await lockGame(transaction, id);
    const seat = seatOf(before, player);
    const timedOut = await timeOut(transaction, before);
    return {
      game: timedOut ?? (await takeTurn(transaction, before, seat, request, lexicon)),
      isLate: timedOut !== undefined,
    };
  });
  // Thrown in the transaction, this would have undone the time-out.
  if (isLate) throw staleRefusal(game, seatOf(game, player));
  return viewOf(game, seatOf(game, player));
}

/** Deadlines are in the database, so they hold across restarts, and any instance may enforce one. */
export async function enforceDeadlines(store: Store): Promise<void> {
  const due = await store.db
    .selectFrom('games')
    .select('id')
    .where('deadline', '<=', Date.now())
    .orderBy('deadline')
    .limit(200)
    .execute();
  // One damaged game must not stop the clocks of the rest.
  let failure: Error | undefined;
  for (const { id } of due) {
    await store
      .write(async (transaction) => timeOut(transaction, await lockGame(transaction, id)))
      .catch((error: unknown) => {
        failure ??= new Error(`The game ${id} could not be timed out. ${messageOf(error)}`);
      });
  }
  if (failure) throw failure;
}
