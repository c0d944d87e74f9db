import { quote } from '../../../core/messages.ts';
import { humanSeats } from '../rules/players.ts';
import type { State, View } from '../rules/state.ts';
import { viewFor } from '../rules/view.ts';
import type { WordsAttributes } from './attributes.ts';

const spell = (seat: unknown): string =>
  String(seat ?? '')
    .trim()
    .toLowerCase();

export function faultOfSeat(seat: unknown): string | undefined {
  return /^([0-3]|turn)?$/.test(spell(seat))
    ? undefined
    : `seat must be 0, 1, 2, 3 or turn, not ${quote(seat)}.`;
}

/** Decides whose rack shows. Where people share the device, none does until the next of them asks. */
export class Seating {
  readonly #board: WordsAttributes;
  #isRevealed = false;
  #last?: { state: State; view: View };

  constructor(board: WordsAttributes) {
    this.#board = board;
  }

  /** An imported game can only be watched. */
  isWatching(state: State): boolean {
    return this.#board.readonly || state.script !== undefined;
  }

  /** Gives the same object until the state or the seat changes. */
  viewOf(state: State): View {
    const seat = this.#seatIn(state);
    if (this.#last?.state !== state || this.#last.view.seat !== seat)
      this.#last = { state, view: viewFor(state, seat) };
    return this.#last.view;
  }

  /** Whether the device is to be passed to the side to move. */
  awaitsHandOver(state: State): boolean {
    const isPersons = !state.over && humanSeats(state.players).includes(state.toPlay);
    return isPersons && !this.isWatching(state) && this.#seatIn(state) === undefined;
  }

  reveal(state: State): void {
    this.#isRevealed ||= this.awaitsHandOver(state);
    this.#board.requestUpdate();
  }

  /** Call at every change of position. */
  conceal(): void {
    this.#isRevealed = false;
  }

  #seatIn(state: State): number | undefined {
    const chosen = this.#board.readonly ? spell(this.#board.seat) : '';
    if (chosen && state.players[Number(chosen)]) return Number(chosen);
    if (chosen === 'turn' || state.script) return state.toPlay;
    const people = humanSeats(state.players);
    const playing = people.length > 1 ? people.filter((seat) => !state.resigned[seat]) : people;
    if (playing.length < 2) return playing[0];
    return this.#isRevealed ? state.toPlay : undefined;
  }
}
