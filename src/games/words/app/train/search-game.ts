// Looks through one finished game, and stores its positions.
import { msg, str } from '../../../../app/text.ts';
import { quote } from '../../../../core/error-messages.ts';
import { today } from '../../../../ui/today.ts';
import { engine, searchEngine } from '../../engine/index.ts';
import { hasFinished } from '../../rules/ending.ts';
import { ruleHeadersIn, wordListNamedIn } from '../../rules/gcg/rule-headers.ts';
import type { Lexicon } from '../../rules/lexicon/index.ts';
import type { State } from '../../rules/state.ts';
import { findListsFor } from '../list-for-game.ts';
import { lexiconFor, nameOfList } from '../word-lists.ts';
import type { FinishedSeat } from './own-games.ts';
import { storeGame, TRAINING_VERSION, type TrainedGame } from './store.ts';

interface Search {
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
async function listOfGame(state: State): Promise<Lexicon> {
  if (!state.source) return requireList(state.lexicon);
  const { suited } = await findListsFor(state, wordListNamedIn(ruleHeadersIn(state.source.headers)));
  if (!suited)
    throw new Error(msg('Rating plays needs a word list for these tiles, and this device has none.'));
  return requireList(suited.id);
}

/** Rejects with the cause if the game cannot be looked through now. */
export async function searchGame(
  { seat, loadRecord, saved, ...source }: FinishedSeat,
  { signal, onProgress }: Search,
): Promise<void> {
  const text = await loadRecord();
  if (!text) return;
  const { record, state } = await engine.ask('open', text, signal);
  const game: TrainedGame = { version: TRAINING_VERSION, ...source, positions: [] };
  // A file may stop before its game did. It then gives nothing, and supersedes nothing.
  if (!hasFinished(state)) {
    await storeGame(game);
    return;
  }
  const lexicon = await listOfGame(state);
  const misses = await searchEngine.ask('findMisses', { record, seat, lexicon }, signal, onProgress);
  const positions = misses.map((miss) => ({ ...miss, interval: 0, due: today(), answered: 0 }));
  await storeGame({ ...game, saved, positions });
}
