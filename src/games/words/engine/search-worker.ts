import { defineWorker } from '../../../engine/dispatcher.ts';
import { readList } from '../rules/lexicon/read-list.ts';
import { choose, hint } from '../search/choose.ts';
import { review } from '../search/review.ts';

export default defineWorker({ choose, hint, review, readList });
