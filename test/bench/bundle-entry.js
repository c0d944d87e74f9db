// What the benchmarks measure, and what the slower search tests run.

export { finish } from '../../src/core/pausable-work.ts';
export { roll, streamKey } from '../../src/core/random.ts';
export { parseCell } from '../../src/games/turn/rules/grid.ts';
export { apply, formatBoard, legalMoves, matchingMoves, start } from '../../src/games/turn/rules/index.ts';
export { DAILY_TURNS } from '../../src/games/turn/rules/modes.ts';
export { planMove } from '../../src/games/turn/search/hint.ts';
export { stages } from '../../src/games/turn/search/journey/stages.ts';
export { findMedalScores } from '../../src/games/turn/search/medal-scores.ts';
export { rateMove, reviewMove } from '../../src/games/turn/search/review.ts';
export { rollout } from '../../src/games/turn/search/rollout.ts';
export { buildTimeline } from '../../src/games/turn/view/build-timeline.ts';
export { Match3 } from '../../src/match3/index.ts';
export { aiming, anyMatch, hinted, playStage, winRate } from '../../tools/journey/players.ts';
