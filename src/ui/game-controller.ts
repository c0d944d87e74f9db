import { causeOf, errorFrom, type Text } from '../core/coded-message.ts';
import { type History, replayInputForUndo, stepHistory } from '../core/history.ts';
import { addMove, checkRecordSize, formatRecord, type GameRecord, redo, undo } from '../core/record.ts';
import { reasonOf } from '../core/rules.ts';
import type { Engine } from '../engine/client.ts';
import type { GameJobs } from '../engine/game-jobs.ts';

/** A move, with the states on either side of it. An undo reports the move that it took back. */
export interface Step<State, Event> {
  move: string;
  events: Event[];
  before: State;
  after: State;
}

export type Change<State, Event> =
  | {
      cause: 'load' | 'restart' | 'restore' | 'hint' | 'pause';
      step?: undefined;
      /** The position is the same: the game has only become assisted, or the one in progress was loaded again. */
      kept?: boolean;
    }
  | { cause: 'move' | 'undo' | 'redo'; step: Step<State, Event>; kept?: undefined };

export interface GameListener<State, Event> {
  changed(change: Change<State, Event>, state: State): void;
  /** A command was refused, and the game is unchanged. */
  failed(message: Text): void;
  /** The milliseconds used so far, if the game is timed. They are saved in the record at every change. */
  clock(): number | undefined;
  /** The same, in a game with a clock for each player. */
  clocks?(): number[] | undefined;
}

/** Whether a change puts another game on the board. */
export function changesGame(cause: string): boolean {
  return cause === 'load' || cause === 'restart' || cause === 'restore';
}

export interface StoredGame {
  readonly record: string;
  /** Called if the record cannot be opened. That is not reported as a failure, since no one gave it as input. */
  onRefusal(): void;
}

/** Holds a board's history and runs its commands, one at a time and in order, through the engine. */
export class GameController<Setup, State, Event> {
  /** Whether the last command loaded the game that was already in progress. */
  wasJustReloaded?: boolean;
  #history?: History<Setup, State>;
  /** The game that a restart replaced, until the new one has its first move. */
  #abandoned?: History<Setup, State>;
  #text = '';
  #queue: Promise<unknown> = Promise.resolve();
  /** Set while the last command in the queue is a load, which another load makes pointless. */
  #lastLoad?: AbortController;
  #loads = 0;
  /** Aborted when the position changes. */
  #searches = new AbortController();
  #cancellations = 0;
  #searching: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly engine: Pick<Engine<GameJobs<Setup, State, Event>>, 'ask'>,
    private readonly listener: GameListener<State, Event>,
  ) {}

  get state(): State | undefined {
    return this.#history?.state;
  }

  get record(): GameRecord<Setup> | undefined {
    return this.#history?.record;
  }

  /** The record as text. It is empty until a game has loaded. */
  get text(): string {
    return this.#text;
  }

  get loading(): boolean {
    return this.#loads > 0;
  }

  get canUndo(): boolean {
    return Boolean(this.record?.moves.length || this.#abandoned);
  }

  get canRedo(): boolean {
    return Boolean(this.record?.undone.length);
  }

  /** Resolves when no command or search is left. `flush` may queue more, such as for changed attributes. */
  async whenIdle(flush = (): void => {}): Promise<void> {
    let queue: Promise<unknown> | undefined;
    for (flush(); queue !== this.#queue; flush()) {
      queue = this.#queue;
      await Promise.all([queue, this.#searching]);
    }
  }

  /**
   * `choose` runs when the load's turn comes. Its saved game is opened if it can be, or else its setup is started. If
   * it gives neither, the game in progress stays.
   */
  start(choose: () => { setup?: unknown; saved?: StoredGame }): Promise<boolean> {
    return this.#load(async (signal) => {
      const { setup, saved } = choose();
      const opened = saved && (await this.#open(saved.record, signal).catch(() => signal.throwIfAborted()));
      if (opened) return opened;
      const history =
        (setup === undefined && this.#history) || (await this.engine.ask('start', setup, signal));
      // Only now is it clear that the fault was the record's, and not the engine's.
      saved?.onRefusal();
      return history;
    });
  }

  open(text: string): Promise<boolean> {
    return this.#load((signal) => this.#open(text, signal));
  }

  /** Reports a load of whichever game is in progress when its turn comes. */
  reportLoad(): Promise<boolean> {
    return this.#runInGame(async (history) => this.#commit(history, { cause: 'load', kept: true }));
  }

  restart(nextSetup: (state: State) => unknown): Promise<boolean> {
    return this.#runInGame(async (history) => {
      const fresh = await this.engine.ask('start', nextSetup(history.state));
      const { moves, undone } = history.record;
      if (moves.length + undone.length > 0) this.#abandoned = history;
      return this.#commit(fresh, { cause: 'restart' });
    });
  }

  /** `choose` runs when the move's turn comes, and may decline to make one. */
  play(choose: (state: State) => { move: string } | undefined): Promise<boolean> {
    return this.#runInGame(async (history) => {
      const choice = choose(history.state);
      if (!choice) return false;
      const step = await this.#step(history.state, choice.move);
      return this.#advance(stepHistory(history, addMove(history.record, step.move), step.after), {
        cause: 'move',
        step,
      });
    });
  }

  /** Takes back a move or, straight after a restart, brings the abandoned game back. */
  undo(isUndoable: (move: string) => boolean): Promise<boolean> {
    return this.#runInGame(async (history) => {
      const move = history.record.moves.at(-1);
      if (move === undefined)
        return this.#abandoned ? this.#commit(this.#abandoned, { cause: 'restore' }) : false;
      if (!isUndoable(move)) return false;
      const previous = await this.engine.ask('replay', replayInputForUndo(history));
      const step = await this.#step(previous, move);
      return this.#advance(stepHistory(history, undo(history.record), previous), { cause: 'undo', step });
    });
  }

  redo(): Promise<boolean> {
    return this.#runInGame(async (history) => {
      const [move] = history.record.undone;
      if (move === undefined) return false;
      const step = await this.#step(history.state, move);
      return this.#advance(stepHistory(history, redo(history.record), step.after), { cause: 'redo', step });
    });
  }

  /**
   * Searches the position that the commands so far lead to. Later commands do not wait: if they change the
   * position, the search is dropped and there is no result.
   */
  search<Found>(find: (state: State, signal: AbortSignal) => Promise<Found>): Promise<Found | undefined> {
    const cancellations = this.#cancellations;
    const found = this.#queue.then(async () => {
      const { signal } = this.#searches;
      try {
        return this.state && cancellations === this.#cancellations
          ? await find(this.state, signal)
          : undefined;
      } catch (error) {
        if (!signal.aborted) this.listener.failed(causeOf(error));
        return undefined;
      }
    });
    this.#searching = Promise.all([this.#searching, found]).then(() => {});
    // A `whenIdle` that is already waiting looks again only when the queue has changed.
    this.#queue = this.#queue.then();
    return found;
  }

  /** Drops the searches that are under way, and those still waiting for the commands before them. */
  cancelSearches(): void {
    this.#cancellations++;
    this.#abortSearches();
  }

  #abortSearches(): void {
    this.#searches.abort();
    this.#searches = new AbortController();
  }

  /** Does nothing if the game has moved on from the state that the help was for. */
  markAssisted(state: State): Promise<boolean> {
    return this.#runInGame(
      async (history) =>
        history.state === state &&
        !history.record.assisted &&
        this.#advance(
          { ...history, record: { ...history.record, assisted: true } },
          { cause: 'hint', kept: true },
        ),
    );
  }

  /** Saves the clock in the record. */
  recordPause(): Promise<boolean> {
    return this.#runInGame(async (history) => this.#advance(history, { cause: 'pause' }));
  }

  /** Runs `act` after the commands that are already queued. */
  enqueue(act: () => void): void {
    this.#queue = this.#queue.then(act);
  }

  /** Like `enqueue`, but a load that is queued before it is carried out even if another follows. */
  enqueueAfterLoad(act: () => void): void {
    this.#lastLoad = undefined;
    this.enqueue(act);
  }

  async #open(text: string, signal: AbortSignal): Promise<History<Setup, State>> {
    if (this.#history && text === this.#text) return this.#history;
    // Checked here as well, so that a huge text is never copied to the worker.
    if (typeof text === 'string') checkRecordSize(text);
    return this.engine.ask('open', text, signal);
  }

  async #step(before: State, text: string): Promise<Step<State, Event>> {
    const outcome = await this.engine.ask('apply', { state: before, move: text });
    if (!outcome.ok) throw errorFrom(reasonOf(outcome));
    return { move: outcome.move, events: outcome.events, before, after: outcome.state };
  }

  #load(fetch: (signal: AbortSignal) => Promise<History<Setup, State>>): Promise<boolean> {
    this.#lastLoad?.abort();
    const load = new AbortController();
    this.#loads++;
    const done = this.#run(async () => {
      let history: History<Setup, State>;
      try {
        history = await fetch(load.signal);
      } catch (error) {
        if (load.signal.aborted) return false;
        throw error;
      } finally {
        this.#loads--;
      }
      return this.#commit(history, { cause: 'load', kept: history === this.#history });
    });
    this.#lastLoad = load;
    return done;
  }

  /** A change within one game, as opposed to a change of game. */
  #advance(history: History<Setup, State>, change: Change<State, Event>): true {
    const record = { ...history.record, clock: this.listener.clock(), clocks: this.listener.clocks?.() };
    return this.#commit({ ...history, record }, change);
  }

  #commit(history: History<Setup, State>, change: Change<State, Event>): true {
    const text = formatRecord(history.record);
    // A game that outgrew the limit could never be opened again.
    checkRecordSize(text);
    if (history.state !== this.state) this.#abortSearches();
    this.#history = history;
    this.#text = text;
    this.wasJustReloaded = change.cause === 'load' && change.kept;
    if (change.cause !== 'restart' && !change.kept) this.#abandoned = undefined;
    this.listener.changed(change, history.state);
    return true;
  }

  #runInGame(command: (history: History<Setup, State>) => Promise<boolean>): Promise<boolean> {
    return this.#run(() => (this.#history ? command(this.#history) : Promise.resolve(false)));
  }

  #run(command: () => Promise<boolean>): Promise<boolean> {
    this.#lastLoad = undefined;
    this.wasJustReloaded = false;
    const done = this.#queue.then(command).catch((error: unknown) => {
      this.listener.failed(causeOf(error));
      return false;
    });
    this.#queue = done;
    return done;
  }
}
