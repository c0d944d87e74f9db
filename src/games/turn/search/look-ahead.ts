import { turnLimit } from '../rules/modes.ts';
import type { State } from '../rules/state.ts';
import {
  type Board,
  copyBoard,
  countFree,
  createBoard,
  createMoveList,
  hideUnseen,
  listLegal,
  listMatching,
  loadVisible,
  type MoveCode,
  moveAt,
  play,
  sampleFuture,
} from './kernel/index.ts';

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

/** Work is counted in nodes, which each take about as long as clearing one tile. These are for each column. */
const NODES_TO_SAMPLE = 4;
const NODES_TO_LIST_SWAPS = 8;

/** About half a millisecond. */
const NODES_BETWEEN_PAUSES = 20_000;

/** Judges moves in sampled futures of one position, from what its player sees and nothing else. */
export class LookAhead {
  readonly visible: Board;
  /** The work done so far. */
  nodes = 0;
  /** What the move last judged scored by itself. */
  ownPoints = 0;

  private readonly future = createBoard();
  private readonly line = createBoard();
  private readonly seen = createBoard();
  private readonly trial = createBoard();
  private readonly replies = createMoveList();
  private readonly weights: Weights;
  private readonly depth: number;
  private readonly seesTheEnd: boolean;
  private replyWorth = 0;
  private pausedAt = 0;

  constructor(state: State) {
    const turnsLeft = turnLimit(state.mode) - state.turns;
    const depth = state.tiles.length > LARGE_BOARD_CELLS ? LARGE_BOARD_DEPTH : DEPTH;
    this.visible = loadVisible(state);
    this.weights = state.mode === 'levels' ? LEVELS : USUAL;
    this.depth = Math.min(depth, turnsLeft);
    this.seesTheEnd = turnsLeft <= depth;
  }

  /** Chooses the unseen tiles and locks. Moves judged in the same future differ less by luck. */
  sampleFuture(sample: number): void {
    sampleFuture(this.future, this.visible, sample);
    this.nodes += NODES_TO_SAMPLE * this.visible.columns;
  }

  /** The worth in points of a move and the turns after it, in the future last sampled. */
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

  /** Says, once for each stretch of work, that it is time to yield. */
  needsPause(): boolean {
    if (this.nodes < this.pausedAt + NODES_BETWEEN_PAUSES) return false;
    this.pausedAt = this.nodes;
    return true;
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
