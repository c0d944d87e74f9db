import { quote } from '../../core/messages.ts';
import { readNumber } from '../../ui/numbers.ts';
import { humanSeats } from '../rules/players.ts';
import type { State, View } from '../rules/state.ts';
import { viewFor } from '../rules/view.ts';
import type { WordsAttributes } from './attributes.ts';

export function faultOfSeat(seat: unknown): string | undefined {
  const isRight = /^[0-3]?$/.test(String(seat ?? '').trim());
  return isRight ? undefined : `seat must be 0, 1, 2 or 3, not ${quote(seat)}.`;
}

/** Decides whose rack shows. Where people share the device, none does until the next of them asks. */
export class Seating {
  readonly #board: WordsAttributes;
  #revealed?: State;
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
    return (
      !state.over && this.#seatIn(state) === undefined && humanSeats(state.players).includes(state.toPlay)
    );
  }

  reveal(state: State): void {
    if (this.awaitsHandOver(state)) this.#revealed = state;
    this.#board.requestUpdate();
  }

  #seatIn(state: State): number | undefined {
    if (this.isWatching(state)) {
      const seat = readNumber(this.#board.seat) ?? -1;
      return state.players[seat] ? seat : state.toPlay;
    }
    const people = humanSeats(state.players);
    if (people.length < 2) return people[0];
    return this.#revealed === state ? state.toPlay : undefined;
  }
}
