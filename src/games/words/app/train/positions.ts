// Which of the stored positions are set. Each correction of a game is stored as a game of its own, and none is changed.
import { mergeProgress, type StoredPosition, type TrainedGame } from './store.ts';

export interface Exercise extends StoredPosition {
  game: TrainedGame;
}

/** The board and the rack. A corrected score leaves a position the same. */
const keyOf = ({ cgp }: StoredPosition): string => cgp.split(' ', 2).join(' ');

/** A corrected game keeps its `time`, and is saved later. */
function withoutSuperseded(games: readonly TrainedGame[]): TrainedGame[] {
  const latest = new Map<number, number>();
  for (const { time, saved = 0 } of games) latest.set(time, Math.max(saved, latest.get(time) ?? 0));
  return games.filter(({ time, saved = 0 }) => saved === latest.get(time));
}

/**
 * The positions of the games that are wanted, the latest game's first. Each comes once, with the schedule that it has
 * earned in any game, and not at all if it was removed from any.
 */
export function listExercises(
  games: readonly TrainedGame[],
  isWanted: (game: TrainedGame) => boolean,
): Exercise[] {
  const wanted = withoutSuperseded(games)
    .filter(isWanted)
    .sort((one, other) => other.time - one.time);
  const exercises = new Map<string, Exercise>();
  for (const game of wanted) {
    for (const position of game.positions)
      if (!exercises.has(keyOf(position))) exercises.set(keyOf(position), { ...position, game });
  }
  for (const position of games.flatMap(({ positions }) => positions)) {
    const exercise = exercises.get(keyOf(position));
    if (exercise) exercises.set(keyOf(position), mergeProgress(exercise, position));
  }
  return [...exercises.values()].filter(({ isRemoved }) => !isRemoved);
}
