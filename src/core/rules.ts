import type { CodedMessage, Text, Values } from './coded-message.ts';

/** Why a move was refused: in English, and as a code and values that a page can translate. */
export interface Refused {
  ok: false;
  reason: string;
  code: string;
  values: Values;
}

/** What a move led to, or why it was refused. `move` is the move in its standard spelling. */
export type Outcome<State, Event> = { ok: true; state: State; events: Event[]; move: string } | Refused;

/** Only a program can make a move that is refused without a code, such as one that is not text. */
export function refuse(why: Text): Refused {
  if (typeof why === 'string') return { ok: false, reason: why, code: 'bad-argument', values: {} };
  return { ok: false, reason: why.message, code: why.code, values: why.values };
}

export function reasonOf({ reason, code, values }: Refused): CodedMessage {
  return { code, values, message: reason };
}

/** All that shared code knows of a game. States are plain data, their randomness included. */
export interface Rules<Setup, State, Event> {
  readonly game: string;
  /** Rises whenever the same setup and moves would give another game. */
  readonly version: number;
  /** The version that a new game's record states, where some setups need less than `version`. */
  versionOf?(setup: Setup): number;
  /** Returns the setup in its standard spelling, or throws an Error naming the bad field. */
  checkSetup(setup: unknown): Setup;
  start(setup: Setup): State;
  apply(state: State, move: string): Outcome<State, Event>;
}
