import type { History } from '../core/history.ts';
import { parseRecord } from '../core/parse-record.ts';
import type { Work } from '../core/pausable-work.ts';
import { emptyRecord } from '../core/record.ts';
import { openHistory, playMoves } from '../core/replay.ts';
import type { Outcome, Rules } from '../core/rules.ts';

/** The jobs that every game's engine has. */
export type GameJobs<Setup, State, Event> = {
  start(setup: unknown): Work<History<Setup, State>>;
  open(record: string): Work<History<Setup, State>>;
  apply(input: { state: State; move: string }): Work<Outcome<State, Event>>;
  replay(input: { state: State; moves: string[] }): Work<State>;
};

export function gameJobs<Setup, State, Event>(
  rules: Rules<Setup, State, Event>,
): GameJobs<Setup, State, Event> {
  return {
    start(input) {
      const setup = rules.checkSetup(input);
      return openHistory(rules, emptyRecord(rules.game, rules.versionOf?.(setup) ?? rules.version, setup));
    },
    open: (record) => openHistory(rules, parseRecord(rules, record)),
    replay: ({ state, moves }) => playMoves(rules, state, moves),
    // biome-ignore lint/correctness/useYield: one move is too short to pause.
    *apply({ state, move }) {
      return rules.apply(state, move);
    },
  };
}
