import type { Move } from '../../../../online/storage.ts';
import type { OnlineGame } from '../../online/protocol.ts';
import { RESIGN } from '../../online/protocol.ts';

/** An `open` move can still be made, at that turn. */
export type Fate = { is: 'made' } | { is: 'open'; turn: number } | { is: 'lost'; reason: string };

/** The tiles of an exchange come in any order. */
const spelling = (move: string): string => (move.startsWith('-') ? [...move].sort().join('') : move);

/** What a view says of a move that may or may not have reached the server. */
export function fateOf({ turn, move }: Move, game: OnlineGame): Fate {
  const { seat, log, over, resigned } = game;
  const open = { is: 'open', turn: Math.max(turn, game.turn) } as const;
  if (move === RESIGN) {
    if (resigned[seat]) return { is: 'made' };
    return over ? { is: 'lost', reason: 'The game was already over.' } : open;
  }
  // Another player's resignation takes a turn's number, but leaves the board as it was.
  const line = log.slice(turn).find((each) => each.type !== 'resign' || each.seat === seat);
  if (!line && !over) return open;
  if (line?.seat !== seat || line.type === 'leftovers')
    return { is: 'lost', reason: over ? 'The game was already over.' : 'The game had moved on.' };
  if (spelling(line.move) === spelling(move)) return { is: 'made' };
  if (line.timedOut) return { is: 'lost', reason: 'Your time had run out.' };
  return { is: 'lost', reason: 'You had already moved on another device.' };
}
