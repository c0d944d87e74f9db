import { roll } from '../../../../core/random.ts';
import { formatCell } from '../../rules/grid.ts';
import { GEAR, isMirror, type Stage } from '../../rules/journey/stage.ts';
import { STANDARD } from '../../rules/modes.ts';
import type { Move } from '../../rules/moves.ts';
import type { State } from '../../rules/state.ts';
import { isLocked, locked, type Tile } from '../../rules/tile.ts';
import type { MoveJudge } from '../move-judge.ts';
import { type Chance, StageBoard, UNKNOWN } from './board.ts';
import { ShotFinder, turnsToFinish } from './shots.ts';

/** What one turn to spare is worth. */
export const TURN_WORTH = 100;
/** Winning at all is worth this many turns more than falling just short. */
const WIN_TURNS = 2;
/** Turns played out, the judged move included. The rest is estimated. */
const DEPTH = 5;
const MOST_CANDIDATES = 12;

/** The work for each cell of the board, in the nodes of the other modes' look-ahead. */
const NODES_TO_RATE = 28;
const NODES_PER_WAVE = 5;

/** Made-up tiles and locks. Each column has its own, so that moves judged in the same future differ less by luck. */
class SampledFuture implements Chance {
  sample = 0;
  /** How many rolls each column has had, and then the locks. */
  readonly #rolls: Uint16Array;

  constructor(
    private readonly columns: number,
    private readonly lockedPercent: number,
  ) {
    this.#rolls = new Uint16Array(columns + 1);
  }

  rewind(): void {
    this.#rolls.fill(0);
  }

  tile(column: number): Tile {
    const face = this.#roll(column, STANDARD.faces);
    return this.#roll(column, 100) < this.lockedPercent ? locked(face) : face;
  }

  lock(count: number): number {
    return this.#roll(this.columns, count);
  }

  #roll(stream: number, sides: number): number {
    const index = this.#rolls[stream] ?? 0;
    this.#rolls[stream] = index + 1;
    return roll(this.sample * (this.columns + 1) + stream, index, sides);
  }
}

/** Judges a move by the turns that would be left over if the player went on by taking the best shots. */
export class StageLookAhead implements MoveJudge {
  nodes = 0;
  readonly ownPoints = 0;
  readonly #visible: StageBoard;
  readonly #line: StageBoard;
  readonly #trial: StageBoard;
  readonly #shots: ShotFinder;
  readonly #future: SampledFuture;
  readonly #turnsLeft: number;

  constructor(
    private readonly state: State,
    stage: Stage,
  ) {
    this.#visible = new StageBoard(state, stage);
    this.#line = new StageBoard(state, stage);
    this.#trial = new StageBoard(state, stage);
    this.#shots = new ShotFinder(this.#line);
    this.#future = new SampledFuture(state.columns, stage.lockedPercent);
    this.#turnsLeft = stage.turns - state.turns;
  }

  /** The most promising turns, and every mirror. A move that is sure to win is the only candidate. */
  listCandidates(): number[] {
    const visible = this.#visible;
    this.#line.copyFrom(visible);
    this.#shots.rateMoves();
    const turns = visible.places.filter((place) => !isLocked(visible.tileAt(place)));
    const rated = turns.map((place) => {
      const gain = this.#foreseenGain(place);
      // Where nothing gains, a match or a gear at least changes the board.
      const change = visible.wouldMatch(place) || visible.pieces[place] === GEAR ? 0.1 : 0;
      return {
        place,
        wins: this.#trial.goalsLeft === 0,
        rate: Math.max(gain, this.#shots.rates[place] ?? 0) + change,
      };
    });
    const winner = rated.find(({ wins }) => wins);
    if (winner) return [winner.place];
    const best = rated.sort((first, second) => second.rate - first.rate).slice(0, MOST_CANDIDATES);
    return [
      ...best.map(({ place }) => place),
      ...visible.places.filter((place) => isMirror(visible.pieces[place])),
    ];
  }

  encodeMove([cell]: Move): number {
    return this.#visible.places[cell] ?? 0;
  }

  nameMove(place: number): string {
    return formatCell(this.state, this.#visible.places.indexOf(place));
  }

  sampleFuture(sample: number): void {
    this.#future.sample = sample;
  }

  worthOf(move: number): number {
    const line = this.#line;
    const wavesBefore = line.waves;
    line.copyFrom(this.#visible);
    this.#future.rewind();
    line.play(move, this.#future);
    let turns = 1;
    for (; turns < Math.min(DEPTH, this.#turnsLeft) && line.goalsLeft > 0; turns++) {
      const reply = this.#chooseReply();
      if (reply === undefined) return TURN_WORTH * (-WIN_TURNS - turnsToFinish(line));
      line.play(reply, this.#future);
    }
    this.nodes += NODES_PER_WAVE * line.places.length * (1 + line.waves - wavesBefore);

    const spare = this.#turnsLeft - turns - turnsToFinish(line);
    return TURN_WORTH * (spare < 0 ? spare - WIN_TURNS : spare);
  }

  /** The turns that a move in the line is sure to save. It leaves the result in `#trial`. */
  #foreseenGain(place: number): number {
    const trial = this.#trial;
    trial.copyFrom(this.#line);
    trial.play(place, UNKNOWN);
    return turnsToFinish(this.#line) - turnsToFinish(trial);
  }

  /** The best shot or, with none, any match, or else any turn. There is no reply once every tile is locked. */
  #chooseReply(): number | undefined {
    const line = this.#line;
    this.nodes += NODES_TO_RATE * line.places.length;
    let best = this.#shots.rateMoves();
    let bestRate = this.#shots.rates[best] ?? 0;
    // A gear turns several tiles at once, which no shot allows for.
    for (const place of line.places) {
      if (line.pieces[place] !== GEAR || !line.wouldMatch(place)) continue;
      this.nodes += 2 * NODES_PER_WAVE * line.places.length;
      const gain = this.#foreseenGain(place);
      if (gain > bestRate) [best, bestRate] = [place, gain];
    }
    return (
      best ||
      line.places.findLast((place) => line.wouldMatch(place)) ||
      line.places.find((place) => !isLocked(line.tileAt(place)))
    );
  }
}
