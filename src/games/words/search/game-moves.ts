// A game's moves as their players faced them, for whatever judges them afterwards.
import { apply } from '../rules/apply.ts';
import { openPlay } from '../rules/challenge.ts';
import { ACCEPT } from '../rules/parse-move.ts';
import type { WordsRecord } from '../rules/rules.ts';
import { start } from '../rules/start.ts';
import type { Turn, View } from '../rules/state.ts';
import { viewFor } from '../rules/view.ts';

export interface GameMove {
  /** The moves before it. */
  turn: number;
  /** The move's first line on the score sheet. Accepting a play adds none, and has that play's. */
  line: Turn;
  /** What the player of that line could see before the move. */
  view: View;
  /** Whether it is a play, an exchange or a pass. */
  isChoice: boolean;
  /** Whether it is a play that was challenged off. */
  isWithdrawn: boolean;
  /** Whether it only accepts the play before it. */
  isAcceptance: boolean;
}

const choosesTiles = ({ type }: Turn): boolean => type === 'play' || type === 'exchange' || type === 'pass';

/** A resignation leaves a play open to challenge. */
function isTakenBack(linesAfter: readonly Turn[]): boolean {
  return linesAfter.find((line) => choosesTiles(line) || line.type === 'withdrawn')?.type === 'withdrawn';
}

/** `log` is the score sheet after all the moves. */
export function* walkMoves({ setup, moves }: WordsRecord, log: readonly Turn[]): Generator<GameMove> {
  let state = start(setup);
  for (const [turn, move] of moves.entries()) {
    const index = state.log.length;
    const isAcceptance = move.startsWith(ACCEPT);
    const line = (isAcceptance ? openPlay(state) : log[index]) as Turn;
    const isChoice = !isAcceptance && choosesTiles(line);
    const isWithdrawn = isChoice && line.type === 'play' && isTakenBack(log.slice(index + 1));
    yield { turn, line, view: viewFor(state, line.seat), isChoice, isWithdrawn, isAcceptance };
    const outcome = apply(state, move);
    if (!outcome.ok) throw new Error(outcome.reason);
    state = outcome.state;
  }
}
