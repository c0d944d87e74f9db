import type { PropertyValues, ReactiveElement } from 'lit';
import type { GameController, StoredGame } from './game-controller.ts';

/** Setup attributes, passed on as given for the rules to check. */
export type SetupFields = Record<string, unknown>;

/** How a game's setup is made from its board's attributes. */
export interface SetupAttributes<Board, Setup, State> {
  readonly fields: readonly string[];
  /** The fields that are set. */
  read(board: Board): SetupFields;
  /** A field's value, without the differences that would not change the game. */
  normalise(value: unknown, field: string): string;
  /** Adds what else a new game needs, such as a random seed. */
  start(fields: SetupFields, board: Board): SetupFields;
  /** The fields of the game that `restart()` starts. */
  restart(fields: SetupFields, setup: Setup | undefined, state: State): SetupFields;
}

/** Where a board with `persist` keeps its games. */
export interface GameStore {
  /** Called before each update. Returns whether the board's name has changed. */
  readName(): boolean;
  /** The game that was last played with these attributes. */
  find(fields: SetupFields): StoredGame | undefined;
  loaded(fields: SetupFields, isPagesRecord: boolean): void;
}

export const randomSeed = (): string => Math.random().toString(36).slice(2, 10);

/** Starts and opens the games that a board's attributes ask for. */
export class GameLoader<Board extends ReactiveElement, Setup, State, Event> {
  store?: GameStore;
  /** The record that the page set last, and the one that it had set at the last update. */
  #record?: string;
  #previousRecord?: string;
  /** The setup attributes as they were when a game last loaded. */
  #loadedFields?: SetupFields;

  constructor(
    private readonly board: Board,
    private readonly game: GameController<Setup, State, Event>,
    private readonly attributes: SetupAttributes<Board, Setup, State>,
  ) {}

  /** Call when the page sets `record`. The next `loadChanges` opens it. */
  setRecord(record: string | null | undefined): void {
    this.#record = record === '' ? undefined : (record ?? undefined);
  }

  /** Call before each update. */
  loadChanges(changed: PropertyValues): void {
    const isRecordSet = changed.has('record');
    const record = isRecordSet ? this.#record : undefined;
    const previous = this.#previousRecord;
    this.#previousRecord = this.#record;
    const { game } = this;
    const isCurrent = previous && record === game.text && !game.loading;
    const isRenamed = this.store?.readName();
    if (!this.board.hasUpdated || isRenamed || this.attributes.fields.some((field) => changed.has(field)))
      void this.load(record);
    // A page that binds `record` sets it again after each change event, perhaps during the next move.
    else if (isCurrent && record !== previous) void game.reportLoad();
    // That load fires a change event too, and reporting the page's reply to it would loop for ever.
    else if (isCurrent && game.wasJustReloaded) return;
    // Removing a refused record must recover the board, as correcting it does.
    else if (isRecordSet && (record ?? previous) !== undefined) void this.load(record);
  }

  restart(): Promise<boolean> {
    return this.game.restart((state) =>
      this.attributes.start(
        this.attributes.restart(this.#loadedFields ?? {}, this.game.record?.setup, state),
        this.board,
      ),
    );
  }

  /** Makes the next load choose its game afresh, as if the attributes had changed. */
  forgetFields(): void {
    this.#loadedFields = undefined;
  }

  /** Opens the record or, without one, the game that the attributes ask for. */
  async load(record?: string): Promise<void> {
    const { fields: names, read, normalise, start } = this.attributes;
    const fields = read(this.board);
    const isUnchanged = (name: string): boolean =>
      this.#loadedFields !== undefined &&
      normalise(fields[name], name) === normalise(this.#loadedFields[name], name);
    // Correcting a bad attribute must not end the game in progress.
    const choose = () =>
      names.every(isUnchanged) ? {} : { setup: start(fields, this.board), saved: this.store?.find(fields) };
    if (!(await (record === undefined ? this.game.start(choose) : this.game.open(record)))) return;
    this.#loadedFields = fields;
    this.store?.loaded(fields, record !== undefined);
  }
}
