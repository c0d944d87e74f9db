import { defineWorker } from '../../../engine/dispatcher.ts';
import { findHint, hintScore } from '../search/hint.ts';
import { solve } from '../search/puzzles/solve.ts';
import { reviewMove } from '../search/review.ts';
import { trace } from '../search/trace.ts';

export default defineWorker({ hint: findHint, target: hintScore, review: reviewMove, solve, trace });
