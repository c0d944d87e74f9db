/** What a move led to, or why it was refused. `move` is the move in its standard spelling. */
export type Outcome<State, Event> =
  { ok: true; state: State; events: Event[]; move: string } | { ok: false; reason: string };

/** All that shared code knows of a game. States are plain data, their randomness included. */
export interface Rules<Setup, State, Event> {
  readonly game: string;
  /** Rises whenever the same setup and moves would give another game. */
  readonly version: number;
  /** Returns the setup in its standard spelling, or throws an Error naming the bad field. */
  checkSetup(setup: unknown): Setup;
  start(setup: Setup): State;
  apply(state: State, move: string): Outcome<State, Event>;
}
