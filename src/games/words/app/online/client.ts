// The online client, as Words uses it.
import * as v from 'valibot';
import { coded } from '../../../../core/coded-message.ts';
import { OnlineClient } from '../../../../online/client.ts';
import type { MoveStatus } from '../../../../online/move-outbox.ts';
import type { Move } from '../../../../online/storage.ts';
import type { OnlineGame, WordsOffer, WordsSummary } from '../../rules/online-game.ts';
import { ACCEPT, PASS, RESIGN, tilesExchanged } from '../../rules/parse-move.ts';
import type { Turn } from '../../rules/state.ts';
import { tileSetOf } from '../../rules/tile-sets/index.ts';
import { deviceLabel } from './device-label.ts';

export type WordsClient = OnlineClient<WordsSummary, OnlineGame, WordsOffer>;

const SummaryFields = v.object({
  board: v.string(),
  players: v.array(v.object({})),
  scores: v.array(v.number()),
  resigned: v.array(v.boolean()),
});

const ALREADY_OVER = coded('move-after-end', 'The game was already over.');

/** The tiles of an exchange come in any order. */
function spelling(move: string, game: OnlineGame): string {
  const set = tileSetOf(game);
  return move.startsWith('-') ? `-${set.sort(tilesExchanged(move, set))}` : move;
}

/** The first move from `turn` on. Another player's resignation takes a turn's number, but leaves the board as it was. */
function moveSince(
  turn: number,
  { seat, log, ownMoves }: OnlineGame,
): Pick<Turn, 'seat' | 'move' | 'timedOut'> | undefined {
  if (!ownMoves) {
    const line = log.slice(turn).find((each) => each.type !== 'resign' || each.seat === seat);
    return line?.type === 'leftovers' || line?.type === 'time' ? undefined : line;
  }
  const move = ownMoves.find((own) => own.turn >= turn)?.move;
  if (move === undefined) return undefined;
  return { seat, move, timedOut: move === RESIGN && log.some((line) => line.seat === seat && line.timedOut) };
}

function statusOf({ turn, move }: Move, game: OnlineGame): MoveStatus {
  const { seat, over, resigned } = game;
  const open = { is: 'open', turn: Math.max(turn, game.turn) } as const;
  if (move === RESIGN) {
    if (resigned[seat]) return { is: 'made' };
    return over ? { is: 'lost', reason: ALREADY_OVER } : open;
  }
  const line = moveSince(turn, game);
  if (!line && !over) return open;
  if (line?.seat !== seat)
    return { is: 'lost', reason: over ? ALREADY_OVER : coded('move-overtaken', 'The game had moved on.') };
  if (spelling(line.move, game) === spelling(move, game)) return { is: 'made' };
  // The last play is accepted by a pass too, and by the server once the time to answer it is up.
  if (line.move === ACCEPT && over)
    return move === PASS ? { is: 'made' } : { is: 'lost', reason: ALREADY_OVER };
  if (line.timedOut) return { is: 'lost', reason: coded('move-after-time', 'Your time had run out.') };
  return { is: 'lost', reason: coded('moved-on-other-device', 'You had already moved on another device.') };
}

/** `app` is the address of the app's folder. */
export function createClient(app: URL): WordsClient {
  return new OnlineClient(app, { statusOf, resignation: RESIGN }, SummaryFields, deviceLabel);
}
