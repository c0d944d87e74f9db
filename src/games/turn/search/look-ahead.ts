import { turnLimit } from '../rules/modes.ts';
import type { Move } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import {
  type Board,
  copyBoard,
  countFree,
  createBoard,
  createMoveList,
  encodeMove,
  hideUnseen,
  listLegal,
  listMatching,
  loadVisible,
  type MoveCode,
  moveAt,
  nameMove,
  play,
  sampleFuture,
} from './kernel/index.ts';
import type { MoveJudge } from './move-judge.ts';

/** What the look-ahead counts besides the score, in points. */
export interface Weights {
  /** Earned by every turn that matches. */
  readonly match: number;
  /** Paid for every tile cleared. */
  readonly clearedTile: number;
  /** Earned for each tile more that is unlocked afterwards, and paid for each fewer. */
  readonly freeTile: number;
}

const USUAL: Weights = { match: 0, clearedTile: 0, freeTile: 10 };

/** In Levels, every tile cleared brings more locks nearer, so only a cascade that pays well for its tiles is good. */
const LEVELS: Weights = { match: 500, clearedTile: 40, freeTile: 100 };

function turnWorth(weights: Weights, points: number, tiles: number): number {
  return points > 0 ? points + weights.match - weights.clearedTile * tiles : 0;
}

// A cascade goes on through tiles that are not yet shown. These two come from a least-squares fit of the next four
// turns' score to the best visible cascade, over 26,000 positions on the standard board.
const POINTS_PER_SEEN_POINT = 1.7;
const POINTS_PER_SEEN_TILE = 19;
/** Real tiles cleared for each one foreseen. */
const TILES_PER_SEEN_TILE = 2;

/** The likely worth of a turn, from the part of its cascade that can be foreseen. */
function foreseenWorth(weights: Weights, points: number, tiles: number): number {
  return turnWorth(
    weights,
    POINTS_PER_SEEN_POINT * points + POINTS_PER_SEEN_TILE * tiles,
    TILES_PER_SEEN_TILE * tiles,
  );
}

/** Turns looked at, the judged move included. On a large board, a third would leave too few samples. */
const DEPTH = 3;
const LARGE_BOARD_DEPTH = 2;
const LARGE_BOARD_CELLS = 100;
const MOST_REPLIES = 32;

/** The work for each column, in nodes. */
const NODES_TO_SAMPLE = 4;
const NODES_TO_LIST_SWAPS = 8;

/** Judges a move by the points of the next few turns. */
export class LookAhead implements MoveJudge {
  nodes = 0;
  ownPoints = 0;

  private readonly visible: Board;
  private readonly future = createBoard();
  private readonly line = createBoard();
  private readonly seen = createBoard();
  private readonly trial = createBoard();
  private readonly replies = createMoveList();
  private readonly weights: Weights;
  private readonly depth: number;
  private readonly seesTheEnd: boolean;
  private replyWorth = 0;

  constructor(private readonly state: State) {
    const turnsLeft = turnLimit(state) - state.turns;
    const depth = state.tiles.length > LARGE_BOARD_CELLS ? LARGE_BOARD_DEPTH : DEPTH;
    this.visible = loadVisible(state);
    this.weights = state.mode === 'levels' ? LEVELS : USUAL;
    this.depth = Math.min(depth, turnsLeft);
    this.seesTheEnd = turnsLeft <= depth;
  }

  /** The matching moves, or every miss if nothing matches. */
  listCandidates(): MoveCode[] {
    const list = createMoveList();
    if (listMatching(this.visible, list) === 0) listLegal(this.visible, list);
    return Array.from({ length: list.count }, (_, index) => moveAt(list, index));
  }

  encodeMove(move: Move): MoveCode {
    return encodeMove(this.state, move);
  }

  nameMove(move: MoveCode): string {
    return nameMove(this.state, move);
  }

  sampleFuture(sample: number): void {
    sampleFuture(this.future, this.visible, sample);
    this.nodes += NODES_TO_SAMPLE * this.visible.columns;
  }

  worthOf(move: MoveCode): number {
    const { line, weights, depth } = this;
    copyBoard(line, this.future);
    this.ownPoints = this.play(line, move);
    let worth = turnWorth(weights, this.ownPoints, line.cleared - this.future.cleared);
    for (let turn = 2; turn <= depth; turn++) {
      const reply = this.chooseReply();
      if (reply === undefined) break;
      if (turn === depth && !this.seesTheEnd) {
        // An estimate is steadier than the luck of playing the last turn out.
        worth += this.replyWorth;
      } else {
        const before = line.cleared;
        const points = this.play(line, reply);
        worth += turnWorth(weights, points, line.cleared - before);
        // That miss was chosen blindly, so what follows it says nothing of the move being judged.
        if (points === 0) break;
      }
    }
    return this.seesTheEnd ? worth : worth + weights.freeTile * (countFree(line) - countFree(this.visible));
  }

  private play(board: Board, move: MoveCode): number {
    const before = board.cleared;
    const points = play(board, move);
    this.nodes += board.columns + (points > 0 ? board.cleared - before : board.rows * board.locks);
    return points;
  }

  /** The match that looks best to a player who cannot see the future either, or else any miss. */
  private chooseReply(): MoveCode | undefined {
    const { line, seen, trial, replies } = this;
    const count = listMatching(line, replies);
    this.nodes += line.columns * (line.swaps ? NODES_TO_LIST_SWAPS : 1);
    this.replyWorth = 0;
    if (count === 0) return listLegal(line, replies) > 0 ? moveAt(replies, 0) : undefined;

    hideUnseen(seen, line);
    let best: MoveCode | undefined;
    for (let index = 0; index < count; index += Math.ceil(count / MOST_REPLIES)) {
      const reply = moveAt(replies, index);
      copyBoard(trial, seen);
      const points = this.play(trial, reply);
      const worth = foreseenWorth(this.weights, points, trial.cleared - seen.cleared);
      if (best === undefined || worth > this.replyWorth) {
        best = reply;
        this.replyWorth = worth;
      }
    }
    return best;
  }
}
