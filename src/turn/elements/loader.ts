import type { PropertyValues } from 'lit';
import type { BoardAttributes } from './attributes.ts';
import type { Game } from './game.ts';
import {
  areAlike,
  nextSetup,
  readSetupFields,
  type SetupFields,
  seeded,
  setupChanged,
} from './setup-fields.ts';

/** Starts and opens the games that a board's attributes ask for. */
export class Loader {
  readonly #board: BoardAttributes;
  readonly #game: Game;
  /** The record that the page set last, and the one that it had set when the board last looked. */
  #offered?: string;
  #seen?: string;
  /** The setup attributes as they were when a game last loaded. */
  #accepted?: SetupFields;

  constructor(board: BoardAttributes, game: Game) {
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
    if (!this.#board.hasUpdated || setupChanged(changed)) void this.#load(record);
    // A page that binds `record` hands back each one that it is told of, perhaps during the next move.
    else if (isCurrent && record !== previous) void game.keep();
    // It is told of that load too, and answering its answer would never end.
    else if (isCurrent && game.wasKept) return;
    // Taking a refused record away must recover as correcting it does.
    else if (isOffered && (record ?? previous) !== undefined) void this.#load(record);
  }

  restart(): Promise<boolean> {
    return this.#game.restart((state) => nextSetup(this.#accepted ?? {}, this.#game.record?.setup, state));
  }

  async #load(record: string | undefined): Promise<void> {
    const fields = readSetupFields(this.#board);
    // Correcting a bad attribute must not cost the game in progress.
    const setup = (): SetupFields | undefined =>
      areAlike(fields, this.#accepted) ? undefined : seeded(fields);
    const loading = record === undefined ? this.#game.start(setup) : this.#game.open(record);
    if (await loading) this.#accepted = fields;
  }
}
