import { Playback } from '../../../../app/replay/playback.ts';
import type { TurnBoard } from '../../index.ts';
import type { TurnRecord } from '../../rules/index.ts';
import type { Trace } from '../../workshop.ts';

const PAUSE_BETWEEN_MOVES_MS = 350;

export class TurnPlayback extends Playback {
  readonly board: TurnBoard = document.createElement('turn-board');
  readonly #record: TurnRecord;

  constructor({ record, state }: Trace, changed: () => void, signal: AbortSignal) {
    super(state.turns, changed, signal);
    this.#record = record;
    this.board.readonly = true;
    this.load();
    this.board.addEventListener('turn-tally', () => {
      if (this.board.settled) this.playOnAfter(PAUSE_BETWEEN_MOVES_MS);
      changed();
    });
  }

  protected step(): void {
    void this.board.play(this.#record.moves[this.turn - 1] ?? '');
  }

  protected recordSoFar(): TurnRecord {
    return { ...this.#record, moves: this.#record.moves.slice(0, this.turn), undone: [] };
  }
}
