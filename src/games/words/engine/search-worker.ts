import { defineWorker } from '../../../engine/dispatcher.ts';
import { readList } from '../rules/lexicon/custom-lexicon.ts';
import { choose, hint } from '../search/opponents.ts';
import { review } from '../search/review.ts';

export default defineWorker({ choose, hint, review, readList });
