import { codedError } from './coded-message.ts';

export const RECORD_FORMAT = 1;
export const MAX_RECORD_BYTES = 1_000_000;

/** A whole game: replaying `moves` from `setup` gives its state. */
export interface GameRecord<Setup> {
  readonly game: string;
  /** The version of the rules that the game is played by. */
  readonly rules: number;
  readonly setup: Setup;
  readonly moves: readonly string[];
  /** Moves taken back, the next to redo first. */
  readonly undone: readonly string[];
  /** Whether undo or a hint was ever used. */
  readonly assisted: boolean;
  /** The milliseconds used, in a timed game that has begun. */
  readonly clock?: number;
  /** The milliseconds that each player has used, in a game with a clock for each. */
  readonly clocks?: readonly number[];
}

export function emptyRecord<Setup>(game: string, rules: number, setup: Setup): GameRecord<Setup> {
  return { game, rules, setup, moves: [], undone: [], assisted: false };
}

/** Appends a move and forgets the undone ones. The move is checked when the record is replayed. */
export function addMove<Setup>(record: GameRecord<Setup>, move: string): GameRecord<Setup> {
  return { ...record, moves: [...record.moves, move], undone: [] };
}

/** Takes back the last move, if there is one, and marks the game as assisted. */
export function undo<Setup>(record: GameRecord<Setup>): GameRecord<Setup> {
  const move = record.moves.at(-1);
  if (move === undefined) return record;
  return { ...record, moves: record.moves.slice(0, -1), undone: [move, ...record.undone], assisted: true };
}

/** Plays the last undone move again, if there is one. */
export function redo<Setup>(record: GameRecord<Setup>): GameRecord<Setup> {
  const move = record.undone[0];
  if (move === undefined) return record;
  return { ...record, moves: [...record.moves, move], undone: record.undone.slice(1) };
}

export function formatRecord(record: GameRecord<unknown>): string {
  const { game, rules, setup, moves, undone, assisted, clock, clocks } = record;
  return JSON.stringify({
    format: RECORD_FORMAT,
    game,
    rules,
    setup,
    moves,
    undone,
    assisted,
    clock,
    clocks,
  });
}

export function checkRecordSize(text: string): void {
  // No character takes less than a byte, so a huge text is refused without being read.
  if (text.length > MAX_RECORD_BYTES || new TextEncoder().encode(text).length > MAX_RECORD_BYTES) {
    throw codedError('record-too-large', 'The record is over the limit of 1 MB.');
  }
}
