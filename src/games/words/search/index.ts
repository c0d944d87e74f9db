// `tileturn/words/search`. Whatever is exported here stays in every later release.
export { type FoundPlay, findPlays } from './find-plays.ts';
