// The player's training as it stands now, and the changes that they make to it.
import { msg } from '../../../../app/text.ts';
import { today } from '../../../../ui/today.ts';
import { setOfBuiltInList } from '../../rules/tile-sets/index.ts';
import { hasOwnList } from '../word-lists.ts';
import type { WordsApp } from '../words-app.ts';
import { type FinishedSeat, listFinishedSeats } from './own-games.ts';
import { type Exercise, listExercises } from './positions.ts';
import { listDue, type Outcome, reschedule } from './schedule.ts';
import {
  foldName,
  isOwnSeat,
  mergeGames,
  readGames,
  readOwnNames,
  type StoredPosition,
  storeGame,
} from './store.ts';

export interface Training {
  /** Those that can be set, the latest game's first. */
  exercises: Exercise[];
  due: Exercise[];
  /** Those whose word list is no longer on this device. */
  withoutList: Exercise[];
  /** The player's games that are still to be looked through, the latest first. */
  unsearched: FinishedSeat[];
  /** Whether the player has finished any game. */
  hasGames: boolean;
  /** The names in games between people, the most frequent first. */
  names: string[];
}

async function findMissingLists(exercises: Exercise[]): Promise<string[]> {
  const missing: string[] = [];
  for (const id of new Set(exercises.map(({ lexicon }) => lexicon)))
    if (!setOfBuiltInList(id) && !(await hasOwnList(id))) missing.push(id);
  return missing;
}

/** A name has the first of its spellings. */
function byFrequency(names: string[]): string[] {
  const counts = new Map<string, { name: string; count: number }>();
  for (const spelling of names) {
    const { name = spelling, count = 0 } = counts.get(foldName(spelling)) ?? {};
    counts.set(foldName(spelling), { name, count: count + 1 });
  }
  return [...counts.values()].sort((one, other) => other.count - one.count).map(({ name }) => name);
}

/** Rejects if storage cannot be read. */
export async function loadTraining(words: WordsApp): Promise<Training> {
  const [{ games, newer }, { seats, underWay }] = await Promise.all([readGames(), listFinishedSeats(words)]);
  const all = listExercises(games, (game) => isOwnSeat(game) && !underWay.has(game.time));
  const missing = await findMissingLists(all);
  const exercises = all.filter(({ lexicon }) => !missing.includes(lexicon));
  const own = seats.filter(isOwnSeat);
  const searched = new Map(games.map(({ id, saved = Infinity }) => [id, saved]));
  // A correction that is undone saves a game again under the id that it had.
  const isSearched = ({ id, saved = 0 }: FinishedSeat): boolean =>
    newer.includes(id) || (searched.get(id) ?? -1) >= saved;
  return {
    exercises,
    due: listDue(exercises, today()),
    withoutList: all.filter(({ lexicon }) => missing.includes(lexicon)),
    unsearched: own.filter((seat) => !isSearched(seat)),
    hasGames: own.length > 0,
    names: byFrequency([...readOwnNames(), ...seats.flatMap(({ player }) => player ?? [])]),
  };
}

/** The store merges it with whatever else is known of the position's game. */
async function change({ game, ...position }: Exercise, changes: Partial<StoredPosition>): Promise<void> {
  const changed = { ...game, positions: [{ ...position, ...changes }] };
  if (!(await storeGame(mergeGames(game, changed))))
    throw new Error(msg('Your progress is not stored yet. Tileturn keeps trying while this page is open.'));
}

/** Like `removeExercise`, it rejects if storage has refused it so far. */
export function recordOutcome(exercise: Exercise, outcome: Outcome): Promise<void> {
  // It must count as the later answer, even if the clock has been set back.
  const answered = Math.max(Date.now(), exercise.answered + 1);
  return change(exercise, { ...reschedule(exercise, outcome, today()), answered });
}

export function removeExercise(exercise: Exercise): Promise<void> {
  return change(exercise, { isRemoved: true });
}
