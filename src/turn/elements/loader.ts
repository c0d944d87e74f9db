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
    // A framework that binds `record` hands back each one that it is told of, perhaps during the next move.
    const isEcho = previous && record !== previous && record === this.#game.text && !this.#game.loading;
    // Taking a refused record away must recover as correcting it does.
    const isWanted = isOffered && (record ?? previous) !== undefined;
    if (!this.#board.hasUpdated || setupChanged(changed) || (isWanted && !isEcho)) void this.#load(record);
    else if (isEcho) void this.#game.keep();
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
