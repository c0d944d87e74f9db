// The online client, as Words uses it.
import * as v from 'valibot';
import { coded } from '../../../../core/coded-message.ts';
import { OnlineClient } from '../../../../online/client.ts';
import type { MoveStatus } from '../../../../online/move-outbox.ts';
import type { Move } from '../../../../online/storage.ts';
import type { OnlineGame, WordsSummary } from '../../rules/online-game.ts';
import { RESIGN, tilesExchanged } from '../../rules/parse-move.ts';
import { tileSetOf } from '../../rules/tile-sets/index.ts';
import { deviceLabel } from './device-label.ts';

export type WordsClient = OnlineClient<WordsSummary, OnlineGame>;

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

function statusOf({ turn, move }: Move, game: OnlineGame): MoveStatus {
  const { seat, log, over, resigned } = game;
  const open = { is: 'open', turn: Math.max(turn, game.turn) } as const;
  if (move === RESIGN) {
    if (resigned[seat]) return { is: 'made' };
    return over ? { is: 'lost', reason: ALREADY_OVER } : open;
  }
  // Another player's resignation takes a turn's number, but leaves the board as it was.
  const line = log.slice(turn).find((each) => each.type !== 'resign' || each.seat === seat);
  if (!line && !over) return open;
  if (line?.seat !== seat || line.type === 'leftovers')
    return { is: 'lost', reason: over ? ALREADY_OVER : coded('move-overtaken', 'The game had moved on.') };
  if (spelling(line.move, game) === spelling(move, game)) return { is: 'made' };
  if (line.timedOut) return { is: 'lost', reason: coded('move-after-time', 'Your time had run out.') };
  return { is: 'lost', reason: coded('moved-on-other-device', 'You had already moved on another device.') };
}

/** `app` is the address of the app's folder. */
export function createClient(app: URL): WordsClient {
  return new OnlineClient(app, { statusOf, resignation: RESIGN }, SummaryFields, deviceLabel);
}
