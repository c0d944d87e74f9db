import { defineWorker } from '../../../engine/dispatcher.ts';
import { formatCompactWords } from '../rules/lexicon/compact-words.ts';
import { readList, restoreList } from '../rules/lexicon/custom-lexicon.ts';
import { findMisses } from '../search/misses.ts';
import { choose, hint } from '../search/opponents.ts';
import { review } from '../search/review.ts';
import { startSimulation } from '../search/simulate.ts';
import { playDeals } from '../search/simulated-deals.ts';
import { findAnagrams, findHooks, matchPattern } from '../search/word-search.ts';

export default defineWorker({
  choose,
  hint,
  review,
  startSimulation,
  playDeals,
  findMisses,
  readList,
  restoreList,
  formatCompactWords,
  findAnagrams,
  findHooks,
  matchPattern,
});
