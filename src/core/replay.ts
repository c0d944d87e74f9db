import { codedError } from './coded-message.ts';
import { CHECKPOINT_INTERVAL, type History } from './history.ts';
import { refuseNewer } from './parse-record.ts';
import { finish, type Work } from './pausable-work.ts';
import type { GameRecord } from './record.ts';
import { type Rules, reasonOf } from './rules.ts';

/** Plays one of a record's moves. `played` counts the earlier ones, so that a refusal can name its place. */
export function playRecorded<State>(
  rules: Rules<unknown, State, unknown>,
  state: State,
  move: string,
  played: number,
): { state: State; move: string } {
  const outcome = rules.apply(state, move);
  if (outcome.ok) return outcome;
  throw codedError('recorded-move-illegal', 'Move {number} of the record is illegal. {cause}', {
    number: played + 1,
    cause: reasonOf(outcome),
  });
}

export function* playMoves<State>(
  rules: Rules<unknown, State, unknown>,
  from: State,
  moves: readonly string[],
  played = 0,
): Work<State> {
  let state = from;
  for (const [index, move] of moves.entries()) {
    state = playRecorded(rules, state, move, played + index).state;
    yield;
  }
  return state;
}

/** Replays a record, in time proportional to its length. Throws at its first illegal move. */
export function* openHistory<Setup, State>(
  rules: Rules<Setup, State, unknown>,
  record: GameRecord<Setup>,
): Work<History<Setup, State>> {
  let state = rules.start(record.setup);
  const checkpoints = [state];
  for (let played = 0; played < record.moves.length; played += CHECKPOINT_INTERVAL) {
    const moves = record.moves.slice(played, played + CHECKPOINT_INTERVAL);
    state = yield* playMoves(rules, state, moves, played);
    if (moves.length === CHECKPOINT_INTERVAL) checkpoints.push(state);
  }
  yield* playMoves(rules, state, record.undone, record.moves.length);
  return { record, state, checkpoints };
}

/** The state that a record's moves lead to, in one go. Throws an Error naming the first illegal one. */
export function replayRecord<Setup, State>(
  rules: Rules<Setup, State, unknown>,
  record: GameRecord<Setup>,
): State {
  if (typeof record !== 'object')
    throw new Error('replay takes a record. Use parseRecord on its text first.');
  refuseNewer('rules', record.rules, rules.version);
  return finish(openHistory(rules, record)).state;
}
