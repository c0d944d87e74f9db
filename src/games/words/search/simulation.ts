// Steers a simulation: which moves are played on in which deals, and what their outcomes add up to. Every move meets the
// same deals, so luck mostly cancels out of a comparison. The result does not depend on who plays which deals.
import { codedError } from '../../../core/coded-message.ts';
import { inTenths } from './move-options.ts';
import type { Batch, Outcome, PlayedDeal } from './simulated-deals.ts';

const FIRST_ROUND = 32;
/** Each later round is this share of the deals so far. */
const ROUND_GROWTH = 0.5;
/** A move is dropped when it trails the leader by this many standard errors. */
const CLEAR_GAP = 2.3;
/** In a game that is decided, points still tell moves apart. In an even one, a point adds twenty times this. */
const CHANCE_PER_POINT = 0.0002;

export interface SimulationPlan {
  readonly moves: readonly string[];
  readonly seed: string;
  /** The most deals for any one move. */
  readonly iterations: number;
  /** For all moves together, in the finder's steps. The first round is played whatever it costs. */
  readonly budget: number;
  /** Whether to stop as soon as one move is left, for a caller that has no use for its exact chance. */
  readonly wantsBestOnly?: boolean;
}

export interface SimulatedMove {
  move: string;
  /** From 0 to 1. A draw counts as half. */
  winChance: number;
  /** What it adds to the lead by the end of the simulated turns, in points, with the worth of the tiles then kept. */
  equity: number;
  /** The deals that it was played in. A clear loser has fewer than the best move. */
  iterations: number;
}

export type Round = Pick<Batch, 'seed' | 'moves' | 'from' | 'to'>;

interface Candidate {
  readonly move: string;
  /** By deal. */
  readonly outcomes: Outcome[];
}

const meanOf = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const utilityOf = ({ winChance, equity }: Outcome): number => winChance + CHANCE_PER_POINT * equity;

/** By deal, how far a candidate is ahead of one that has been in at least as many. */
function marginsOf(one: Candidate, other: Candidate, measure: (outcome: Outcome) => number): number[] {
  return one.outcomes.map((outcome, deal) => measure(outcome) - measure(other.outcomes[deal] as Outcome));
}

function clearlyTrails(one: Candidate, leader: Candidate): boolean {
  const margins = marginsOf(one, leader, utilityOf);
  const mean = meanOf(margins);
  const variance = meanOf(margins.map((margin) => (margin - mean) ** 2));
  return mean + CLEAR_GAP * Math.sqrt(variance / margins.length) < 0;
}

export const byChance = (one: SimulatedMove, other: SimulatedMove): number =>
  other.winChance - one.winChance || other.equity - one.equity;

export function checkSimulated(results: SimulatedMove[]): SimulatedMove[] {
  if (results.length > 0) return results;
  throw codedError('too-many-plays', 'This word list allows too many plays to simulate.');
}

export class Simulation {
  readonly #all: Candidate[];
  /** Those not yet dropped, the leader first. */
  #running: Candidate[];
  #deals = 0;
  #rollouts = 0;
  #steps = 0;

  constructor(private readonly plan: SimulationPlan) {
    this.#all = plan.moves.map((move) => ({ move, outcomes: [] }));
    this.#running = this.#all;
  }

  /** It gives nothing once the simulation is done. */
  nextRound(): Round | undefined {
    const { seed, iterations, budget, wantsBestOnly } = this.plan;
    const from = this.#deals;
    if (wantsBestOnly && this.#running.length === 1) return undefined;
    const affordable = (budget - this.#steps) / this.#stepsPerDeal;
    const size = from === 0 ? FIRST_ROUND : Math.floor(Math.min(ROUND_GROWTH * from, affordable));
    const to = Math.min(from + size, iterations);
    if (to <= from) return undefined;
    const moves = this.#running.map(({ move }) => move);
    return { seed, moves, from, to };
  }

  /** Takes the deals of the last round, in order. */
  add(deals: readonly PlayedDeal[]): void {
    for (const { outcomes, steps } of deals) {
      for (const [index, outcome] of outcomes.entries()) this.#running[index]?.outcomes.push(outcome);
      this.#rollouts += outcomes.length;
      this.#steps += steps;
    }
    this.#deals += deals.length;
    const utility = ({ outcomes }: Candidate): number => meanOf(outcomes.map(utilityOf));
    const [leader, ...rest] = this.#running.toSorted((one, other) => utility(other) - utility(one)) as [
      Candidate,
    ];
    this.#running = [leader, ...rest.filter((one) => !clearlyTrails(one, leader))];
  }

  /** From 0 to 1, once this many more deals have been played. It jumps ahead when moves are dropped. */
  progressAfter(deals: number): number {
    const { iterations, budget } = this.plan;
    const spent = this.#deals > 0 ? (this.#steps + deals * this.#stepsPerDeal) / budget : 0;
    return Math.min(1, Math.max(spent, (this.#deals + deals) / iterations));
  }

  /** The best first. It is empty if no deal was played. */
  results(): SimulatedMove[] {
    if (this.#deals === 0) return [];
    const leader = this.#running[0] as Candidate;
    // A dropped move missed the later deals' luck, so it is placed by its margin in the deals that it shared.
    const estimate = (one: Candidate, measure: (outcome: Outcome) => number): number =>
      meanOf(leader.outcomes.map(measure)) + meanOf(marginsOf(one, leader, measure));
    const results = this.#all.map((one) => {
      const chance = estimate(one, ({ winChance }) => winChance);
      return {
        move: one.move,
        winChance: Math.round(1000 * Math.max(0, Math.min(1, chance))) / 1000,
        equity: inTenths(estimate(one, ({ equity }) => equity)),
        iterations: one.outcomes.length,
      };
    });
    return results.sort(byChance);
  }

  get #stepsPerDeal(): number {
    return (this.#running.length * this.#steps) / this.#rollouts;
  }
}
