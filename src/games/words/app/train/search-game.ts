// Looks through one finished game, and stores its positions.
import type { ReactiveControllerHost } from 'lit';
import { msg, str } from '../../../../app/text.ts';
import { quote } from '../../../../core/error-messages.ts';
import { today } from '../../../../ui/today.ts';
import { engine, searchEngine } from '../../engine/index.ts';
import { hasFinished } from '../../rules/ending.ts';
import { ruleHeadersIn, wordListNamedIn } from '../../rules/gcg/rule-headers.ts';
import type { Lexicon } from '../../rules/lexicon/index.ts';
import type { State } from '../../rules/state.ts';
import type { Miss } from '../../search/training-position.ts';
import { RatingList } from '../replay/rating-list.ts';
import { lexiconFor, nameOfList } from '../word-lists.ts';
import type { WordsApp } from '../words-app.ts';
import type { FinishedSeat } from './own-games.ts';
import { readGames, storeGame, TRAINING_VERSION, type TrainedGame } from './store.ts';

interface Search {
  words: WordsApp;
  host: ReactiveControllerHost;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(done: number): void;
}

/** Rejects with a message for the player if the list cannot be had. */
export async function requireList(id: string): Promise<Lexicon> {
  const lexicon = await lexiconFor(id);
  const name = quote(nameOfList(id));
  if (!lexicon) throw new Error(msg(str`The word list ${name} is not on this device.`));
  return lexicon;
}

/** The game's own list. A file's game was played with none of ours, so it gets the one that its review would. */
async function listOfGame(state: State, { words, host }: Search): Promise<Lexicon> {
  if (!state.source) return requireList(state.lexicon);
  const named = wordListNamedIn(ruleHeadersIn(state.source.headers));
  const lexicon = await new RatingList(host, words, state, named, () => {}).load();
  if (!lexicon)
    throw new Error(msg('Rating plays needs a word list for these tiles, and this device has none.'));
  return lexicon;
}

async function findMisses(text: string, seat: number, search: Search): Promise<Miss[]> {
  const { signal, onProgress } = search;
  const { record, state } = await engine.ask('open', text, signal);
  // A file may stop before its game did.
  if (!hasFinished(state)) return [];
  const lexicon = await listOfGame(state, search);
  return searchEngine.ask('findMisses', { record, seat, lexicon }, signal, onProgress);
}

/** A recorded game keeps its `time` when it is corrected. What it no longer gives came from a slip in typing it. */
async function dropCorrected(
  games: TrainedGame[],
  { time, player }: Pick<TrainedGame, 'time' | 'player'>,
  misses: Miss[],
): Promise<void> {
  if (player === undefined) return;
  for (const earlier of games.filter((game) => game.time === time && game.player === player)) {
    const positions = earlier.positions.map((position) =>
      misses.some(({ cgp }) => cgp === position.cgp) ? position : { ...position, isRemoved: true },
    );
    await storeGame({ ...earlier, positions });
  }
}

/** Rejects with the cause if the game cannot be looked through now. */
export async function searchGame(
  { seat, loadRecord, ...source }: FinishedSeat,
  search: Search,
): Promise<void> {
  const record = await loadRecord();
  if (!record) return;
  const misses = await findMisses(record, seat, search);
  // Two games can begin alike, as when one was played on from the other's review.
  const { games } = await readGames();
  const known = new Set(games.flatMap(({ positions }) => positions.map(({ cgp }) => cgp)));
  const positions = misses
    .filter(({ cgp }) => !known.has(cgp))
    .map((miss) => ({ ...miss, interval: 0, due: today(), answered: 0 }));
  await dropCorrected(games, source, misses);
  await storeGame({ version: TRAINING_VERSION, ...source, positions });
}
