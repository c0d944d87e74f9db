import { defineWorker } from '../../../engine/dispatcher.ts';
import { findHint, hintScore } from '../search/hint.ts';
import { solve } from '../search/puzzles/solve.ts';
import { replayGame } from '../search/replayed-game.ts';
import { reviewMove } from '../search/review.ts';

export default defineWorker({ hint: findHint, target: hintScore, review: reviewMove, solve, replayGame });
