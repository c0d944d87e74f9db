// `tileturn/turn/search`. Whatever is exported here stays in every later release.
export { type Hint, hint } from './hint.ts';
export { type JourneyStage, stages } from './journey/stages.ts';
export { type Puzzle, puzzles } from './puzzles/packs.ts';
export { solvePuzzle as solve, type Verdict } from './puzzles/solve.ts';
export { rollout } from './rollout.ts';
