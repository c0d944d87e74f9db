import { viewFor } from '../../rules/index.ts';
import { engine, type Lexicon, searchEngine, type TurnReview, WITHDRAWN } from '../../workshop.ts';
import type { Game } from '../save.ts';

const COSTLIEST_SHOWN = 3;
const NO_CHOICE: TurnReview = { best: [], loss: 0 };

export interface Reviewed extends TurnReview {
  /** The moves before it. */
  turn: number;
  seat: number;
  move: string;
}

/** In whole points. Less than half of one is within the error of the worths. */
export const costOf = ({ loss }: TurnReview): number => Math.round(loss);

/** A game's moves, rated one after another, each from what its player could see. */
export class Analysis {
  readonly moves: Reviewed[] = [];
  readonly length: number;
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
    this.length = game.record.moves.length;
  }

  get done(): boolean {
    return this.moves.length === this.length;
  }

  /** A seat's moves that could be rated. */
  of(seat: number): Reviewed[] {
    return this.moves.filter((move) => move.seat === seat && move.made);
  }

  costliest(seat: number): Reviewed[] {
    const costly = this.of(seat).filter((move) => costOf(move) > 0);
    return costly.sort((first, second) => second.loss - first.loss).slice(0, COSTLIEST_SHOWN);
  }

  async run(lexicon: Lexicon, onProgress: () => void, signal: AbortSignal): Promise<void> {
    const { setup, moves } = this.#game.record;
    let { state } = await engine.ask('start', setup, signal);
    for (const [turn, move] of moves.entries()) {
      const seat = state.toPlay;
      const question = { view: viewFor(state, seat), lexicon, move };
      const review = move === WITHDRAWN ? NO_CHOICE : await searchEngine.ask('review', question, signal);
      this.moves.push({ ...review, turn, seat, move });
      state = await engine.ask('replay', { state, moves: [move] }, signal);
      onProgress();
    }
  }
}
