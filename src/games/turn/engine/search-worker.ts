import { defineWorker } from '../../../engine/dispatcher.ts';
import { findHint } from '../search/hint.ts';
import { findMedalScores } from '../search/medal-scores.ts';
import { makeDailyPuzzle } from '../search/puzzles/daily-puzzle.ts';
import { solve } from '../search/puzzles/solve.ts';
import { replayGame } from '../search/replayed-game.ts';
import { reviewMove } from '../search/review.ts';

export default defineWorker({
  hint: findHint,
  medalScores: findMedalScores,
  dailyPuzzle: makeDailyPuzzle,
  review: reviewMove,
  solve,
  replayGame,
});
