import { defineWorker } from '../../../engine/dispatcher.ts';
import { formatCompactWords } from '../rules/lexicon/compact-words.ts';
import { readList, restoreList } from '../rules/lexicon/custom-lexicon.ts';
import { choose, hint } from '../search/opponents.ts';
import { review } from '../search/review.ts';

export default defineWorker({ choose, hint, review, readList, restoreList, formatCompactWords });
