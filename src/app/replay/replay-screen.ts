import { formatRecord } from '../../games/turn/rules/index.ts';
import { type MoveReview, searchEngine, type Trace } from '../../games/turn/workshop.ts';

/** At some 70 ms a move, a longer game would keep a phone busy for minutes. */
const MOST_MOVES = 300;
const COSTLIEST_SHOWN = 3;

export interface Reviewed extends MoveReview {
  /** The turns before it. */
  turn: number;
}

export const costOf = ({ value, bestValue }: MoveReview): number => bestValue - value;

/** A game's moves, rated one after another. */
export class Analysis {
  readonly moves: Reviewed[] = [];
  /** The turn that the analysis starts from. */
  readonly first: number;
  readonly length: number;
  readonly #trace: Trace;

  constructor(trace: Trace) {
    this.#trace = trace;
    this.length = Math.min(trace.state.turns, MOST_MOVES);
    this.first = trace.state.turns - this.length;
  }

  get done(): boolean {
    return this.moves.length === this.length;
  }

  get costliest(): Reviewed[] {
    const costly = this.moves.filter((move) => costOf(move) > 0);
    return costly.sort((first, second) => costOf(second) - costOf(first)).slice(0, COSTLIEST_SHOWN);
  }

  at(turn: number): Reviewed | undefined {
    return this.moves[turn - this.first];
  }

  total(of: (move: Reviewed) => number): number {
    return this.moves.reduce((sum, move) => sum + of(move), 0);
  }

  async run(onProgress: () => void, signal: AbortSignal): Promise<void> {
    const { record } = this.#trace;
    const opening = formatRecord({ ...record, moves: record.moves.slice(0, this.first), undone: [] });
    let { state } = await searchEngine.ask('trace', opening, signal);
    for (const move of record.moves.slice(this.first, this.first + this.length)) {
      const [review, after] = await searchEngine.ask('review', { state, move }, signal);
      this.moves.push({ ...review, turn: state.turns });
      state = after;
      onProgress();
    }
  }
}
