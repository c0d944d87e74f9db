import type { PropertyValues, ReactiveElement } from 'lit';
import type { GameController } from './game-controller.ts';

/** Setup attributes, passed on as given for the rules to check. */
export type SetupFields = Record<string, unknown>;

/** How one game's attributes make setups. */
export interface Setups<Board, Setup, State> {
  readonly fields: readonly string[];
  /** The fields that are set. */
  read(board: Board): SetupFields;
  /** A field's value, without the differences that would not change the game. */
  spell(value: unknown, field: string): string;
  /** Fills in what a new game needs besides. */
  start(fields: SetupFields, board: Board): SetupFields;
  /** The fields of the game after this one. */
  restart(fields: SetupFields, setup: Setup | undefined, state: State): SetupFields;
}

export const randomSeed = (): string => Math.random().toString(36).slice(2, 10);

/** Starts and opens the games that a board's attributes ask for. */
export class Loader<Board extends ReactiveElement, Setup, State, Event> {
  readonly #board: Board;
  readonly #game: GameController<Setup, State, Event>;
  readonly #setups: Setups<Board, Setup, State>;
  /** The record that the page set last, and the one that it had set when the board last looked. */
  #offered?: string;
  #seen?: string;
  /** The setup attributes as they were when a game last loaded. */
  #accepted?: SetupFields;

  constructor(board: Board, game: GameController<Setup, State, Event>, setups: Setups<Board, Setup, State>) {
    this.#setups = setups;
    this.#board = board;
    this.#game = game;
  }

  offer(record: string | null | undefined): void {
    this.#offered = record === '' ? undefined : (record ?? undefined);
  }

  /** Call before each update. */
  follow(changed: PropertyValues): void {
    const isOffered = changed.has('record');
    const record = isOffered ? this.#offered : undefined;
    const previous = this.#seen;
    this.#seen = this.#offered;
    const game = this.#game;
    const isCurrent = previous && record === game.text && !game.loading;
    if (!this.#board.hasUpdated || this.#setups.fields.some((field) => changed.has(field)))
      void this.#load(record);
    // A page that binds `record` hands back each one that it is told of, perhaps during the next move.
    else if (isCurrent && record !== previous) void game.keep();
    // It is told of that load too, and answering its answer would never end.
    else if (isCurrent && game.wasKept) return;
    // Taking a refused record away must recover as correcting it does.
    else if (isOffered && (record ?? previous) !== undefined) void this.#load(record);
  }

  restart(): Promise<boolean> {
    return this.#game.restart((state) =>
      this.#setups.start(
        this.#setups.restart(this.#accepted ?? {}, this.#game.record?.setup, state),
        this.#board,
      ),
    );
  }

  async #load(record: string | undefined): Promise<void> {
    const { fields: names, read, spell, start } = this.#setups;
    const fields = read(this.#board);
    const isAccepted = (name: string): boolean =>
      this.#accepted !== undefined && spell(fields[name], name) === spell(this.#accepted[name], name);
    // Correcting a bad attribute must not cost the game in progress.
    const setup = (): SetupFields | undefined =>
      names.every(isAccepted) ? undefined : start(fields, this.#board);
    const loading = record === undefined ? this.#game.start(setup) : this.#game.open(record);
    if (await loading) this.#accepted = fields;
  }
}
