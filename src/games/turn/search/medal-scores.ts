// The scores that earn a Daily's medals, from simulated players on its board. A medal once earned must stay, so
// nothing here may change what a board gives. That is why these players share nothing with the hint's planner.
import type { Work } from '../../../core/pausable-work.ts';
import { roll } from '../../../core/random.ts';
import type { Medal, MedalScores } from '../rules/medals.ts';
import { DAILY_TURNS } from '../rules/modes.ts';
import { newTile } from '../rules/new-tiles.ts';
import type { State } from '../rules/state.ts';
import {
  type Board,
  copyBoard,
  createBoard,
  createMoveList,
  hideUnseen,
  listLegal,
  listMatching,
  loadBoard,
  type MoveCode,
  moveAt,
  play,
} from './kernel/index.ts';

interface Player {
  /** The percent chance of turning any tile, without looking for a match. */
  readonly slips: number;
  /** How many matches it notices in a turn. It takes the one whose visible cascade scores most. */
  readonly looks: number;
  /** The percentage of its games that earn the medal. */
  readonly earns: number;
}

const PLAYERS: Record<Medal, Player> = {
  bronze: { slips: 15, looks: 1, earns: 85 },
  silver: { slips: 5, looks: 3, earns: 60 },
  gold: { slips: 0, looks: 12, earns: 50 },
};

const GAMES = 60;
/** More new tiles than a column gets in nearly any game. Made-up ones follow. */
const TILES_PER_COLUMN = 250;
const ROUND_TO = 100;
/** Keeps the medals in order on a board where skill counts for little. */
const LEAST_GAP = 1000;

/** The kernel makes up its new tiles, so it is given the board's real ones as a supply. */
function loadWithRealTiles(first: State): Board {
  const supply = first.dealt.map((_, column) =>
    Array.from({ length: TILES_PER_COLUMN }, (_, dealt) => newTile(first, column, dealt)),
  );
  return loadBoard({ ...first, source: { ...first.source, supply } });
}

/** Plays games on one board, with one stream of choices. */
class Simulation {
  private readonly first: Board;
  private readonly board = createBoard();
  private readonly seen = createBoard();
  private readonly trial = createBoard();
  private readonly moves = createMoveList();
  private rolls = 0;

  constructor(state: State) {
    this.first = loadWithRealTiles(state);
  }

  /** The score that the player reaches as often as it should earn its medal. */
  *usualScore(player: Player): Work<number> {
    const scores: number[] = [];
    while (scores.length < GAMES) {
      scores.push(this.playGame(player));
      yield;
    }
    const score =
      scores.sort((first, second) => second - first)[Math.floor((GAMES * player.earns) / 100)] ?? 0;
    return ROUND_TO * Math.floor(score / ROUND_TO);
  }

  private playGame(player: Player): number {
    const { board } = this;
    copyBoard(board, this.first);
    let score = 0;
    while (board.turns < DAILY_TURNS) {
      const move = this.chooseMove(player);
      if (move === undefined) break;
      score += play(board, move);
    }
    return score;
  }

  private chooseMove({ slips, looks }: Player): MoveCode | undefined {
    const { board, seen, trial, moves } = this;
    if (this.roll(100) < slips || listMatching(board, moves) === 0) {
      return listLegal(board, moves) > 0 ? this.anyListedMove() : undefined;
    }
    hideUnseen(seen, board);
    let best = { move: 0, points: 0 };
    for (let look = 0; look < looks; look++) {
      const move = this.anyListedMove();
      copyBoard(trial, seen);
      const points = play(trial, move);
      if (points > best.points) best = { move, points };
    }
    return best.move;
  }

  private anyListedMove(): MoveCode {
    return moveAt(this.moves, this.roll(this.moves.count));
  }

  private roll(sides: number): number {
    // Locks use their stream's rolls from 0 up, which leaves the negative ones free.
    return roll(this.first.lockKey, -++this.rolls, sides);
  }
}

/** `first` is a Daily's state before any move. */
export function* findMedalScores(first: State): Work<MedalScores> {
  const simulation = new Simulation(first);
  const bronze = Math.max(ROUND_TO, yield* simulation.usualScore(PLAYERS.bronze));
  const silver = Math.max(bronze + LEAST_GAP, yield* simulation.usualScore(PLAYERS.silver));
  const gold = Math.max(silver + LEAST_GAP, yield* simulation.usualScore(PLAYERS.gold));
  return { bronze, silver, gold };
}
