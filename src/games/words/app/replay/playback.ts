import { Playback } from '../../../../app/replay/playback.ts';
import type { WordsBoard } from '../../index.ts';
import type { WordsRecord } from '../../rules/index.ts';

/** Long enough to read a word. */
const PAUSE_BETWEEN_MOVES_MS = 1300;

/** The moves to come are held as undone, so that stepping checks no word and needs no list. */
export class WordsPlayback extends Playback {
  readonly board: WordsBoard;
  readonly #record: WordsRecord;

  constructor(board: WordsBoard, record: WordsRecord, changed: () => void, signal: AbortSignal) {
    super(record.moves.length, changed, signal);
    this.board = board;
    this.#record = record;
    this.load();
    board.addEventListener('words-change', () => {
      this.playOnAfter(PAUSE_BETWEEN_MOVES_MS);
      changed();
    });
  }

  protected step(): void {
    void this.board.redo();
  }

  protected recordSoFar(): WordsRecord {
    const { moves } = this.#record;
    return { ...this.#record, moves: moves.slice(0, this.turn), undone: moves.slice(this.turn) };
  }
}
