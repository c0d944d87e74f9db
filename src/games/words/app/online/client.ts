// The online client, as Words uses it.
import * as v from 'valibot';
import { msg } from '../../../../app/text.ts';
import { OnlineClient } from '../../../../online/client.ts';
import type { MoveStatus } from '../../../../online/move-outbox.ts';
import type { Move } from '../../../../online/storage.ts';
import type { OnlineGame, WordsSummary } from '../../rules/online-game.ts';
import { RESIGN } from '../../rules/parse-move.ts';

export type WordsClient = OnlineClient<WordsSummary, OnlineGame>;

const SummaryFields = v.object({
  board: v.string(),
  players: v.array(v.object({})),
  scores: v.array(v.number()),
  resigned: v.array(v.boolean()),
});

/** The tiles of an exchange come in any order. */
const spelling = (move: string): string => (move.startsWith('-') ? [...move].sort().join('') : move);

function statusOf({ turn, move }: Move, game: OnlineGame): MoveStatus {
  const { seat, log, over, resigned } = game;
  const open = { is: 'open', turn: Math.max(turn, game.turn) } as const;
  if (move === RESIGN) {
    if (resigned[seat]) return { is: 'made' };
    return over ? { is: 'lost', reason: msg('The game was already over.') } : open;
  }
  // Another player's resignation takes a turn's number, but leaves the board as it was.
  const line = log.slice(turn).find((each) => each.type !== 'resign' || each.seat === seat);
  if (!line && !over) return open;
  if (line?.seat !== seat || line.type === 'leftovers')
    return { is: 'lost', reason: over ? msg('The game was already over.') : msg('The game had moved on.') };
  if (spelling(line.move) === spelling(move)) return { is: 'made' };
  if (line.timedOut) return { is: 'lost', reason: msg('Your time had run out.') };
  return { is: 'lost', reason: msg('You had already moved on another device.') };
}

/** `app` is the address of the app's folder. */
export function createClient(app: URL): WordsClient {
  return new OnlineClient(app, { statusOf, resignation: RESIGN }, SummaryFields);
}
