// What the benchmarks measure, and what the slower search tests run.
export { roll, streamKey } from '../../src/core/random.ts';
export { finish } from '../../src/core/work.ts';
export { parseCell } from '../../src/turn/rules/grid.ts';
export { apply, formatBoard, legalMoves, matchingMoves, start } from '../../src/turn/rules/index.ts';
export { DAILY_TURNS } from '../../src/turn/rules/modes.ts';
export { planMove } from '../../src/turn/search/plan.ts';
export { rateMove } from '../../src/turn/search/rate.ts';
export { reviewMove } from '../../src/turn/search/review.ts';
export { rollout } from '../../src/turn/search/rollout.ts';
export { hintScore } from '../../src/turn/search/target.ts';
export { EFFECTS_MS } from '../../src/turn/view/script.ts';
export { writeScript } from '../../src/turn/view/write-script.ts';
