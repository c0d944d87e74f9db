// Runs a simulation on as many workers as there are cores to spare. The result is the same on any number.
import { Engine } from '../../../engine/client.ts';
import type { Lexicon } from '../rules/lexicon/graph.ts';
import type { View } from '../rules/state.ts';
import type { Question } from '../search/arguments.ts';
import type { LevelQuestion } from '../search/opponents.ts';
import type { SimulationOptions } from '../search/simulate.ts';
import type { PlayedDeal } from '../search/simulated-deals.ts';
import {
  checkSimulated,
  type Round,
  type SimulatedMove,
  Simulation,
  type SimulationPlan,
} from '../search/simulation.ts';
import { searchEngine, searchSource } from './index.ts';

const MOST_WORKERS = 4;
/** A worker that has run a while is much faster than a new one, so the extra ones stay for the next move. */
const IDLE_MS = 120_000;

const extraEngines: (typeof searchEngine)[] = [];
const extraWorkers: Worker[] = [];
let idleTimer: ReturnType<typeof setTimeout> | undefined;

function startExtraWorker(): Worker {
  const worker = searchSource.startWorker();
  extraWorkers.push(worker);
  return worker;
}

function endExtraWorkers(): void {
  extraEngines.length = 0;
  for (const worker of extraWorkers.splice(0)) worker.terminate();
}

function takeEngines(): (typeof searchEngine)[] {
  while (1 + extraEngines.length < Math.min(navigator.hardwareConcurrency, MOST_WORKERS))
    extraEngines.push(new Engine({ ...searchSource, startWorker: startExtraWorker }));
  clearTimeout(idleTimer);
  idleTimer = setTimeout(endExtraWorkers, IDLE_MS);
  return [searchEngine, ...extraEngines];
}

/** Shares a round's deals among the workers. `onDeals` is told how many have been played. */
async function playRound(
  question: Question,
  round: Round,
  signal: AbortSignal,
  onDeals: (deals: number) => void,
): Promise<PlayedDeal[] | undefined> {
  const engines = takeEngines();
  const dealAt = (share: number): number =>
    round.from + Math.ceil((share * (round.to - round.from)) / engines.length);
  const played = engines.map(() => 0);
  const batches = await Promise.all(
    engines.map((engine, index) => {
      const [from, to] = [dealAt(index), dealAt(index + 1)];
      return engine.ask('playDeals', { ...question, ...round, from, to }, signal, (done) => {
        played[index] = done * (to - from);
        onDeals(played.reduce((sum, each) => sum + each));
      });
    }),
  );
  return batches.every((batch) => batch !== undefined) ? batches.flat() : undefined;
}

async function run(
  question: Question,
  plan: SimulationPlan,
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<SimulatedMove[]> {
  const simulation = new Simulation(plan);
  const onDeals = (deals: number): void => onProgress?.(simulation.progressAfter(deals));
  for (let round = simulation.nextRound(); round; round = simulation.nextRound()) {
    const deals = await playRound(question, round, signal, onDeals);
    if (!deals) break;
    simulation.add(deals);
  }
  return simulation.results();
}

/** As `simulate`. `onProgress` is told from 0 to 1. */
export async function simulateInWorkers(
  view: View,
  lexicon: Lexicon,
  options: SimulationOptions,
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<SimulatedMove[]> {
  const start = await searchEngine.ask('startSimulation', { ...options, view, lexicon }, signal);
  if ('results' in start) return start.results;
  return checkSimulated(await run({ view, lexicon }, start.plan, signal, onProgress));
}

/** As `chooseMove`. */
export async function chooseInWorkers(question: LevelQuestion, signal: AbortSignal): Promise<string> {
  const { move, plan } = await searchEngine.ask('choose', question, signal);
  const [best] = plan ? await run(question, plan, signal) : [];
  return best?.move ?? move;
}
