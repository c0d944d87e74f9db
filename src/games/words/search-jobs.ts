import { readList } from './rules/lexicon/read-list.ts';
import { choose, hint } from './search/choose.ts';
import { review } from './search/review.ts';

export const searchJobs = { choose, hint, review, readList };
