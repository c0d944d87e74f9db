// What the app needs of Words beyond its public entries. It is not published, so it is free to change.
import { register } from '../../ui/element.ts';
import { WordsPicture } from './elements/picture.ts';

register('words-picture', WordsPicture);

export { playNote, pluck } from '../../ui/sound.ts';
export { engine, searchEngine } from './engine/index.ts';
export { standardLexicon } from './lexicon.ts';
export { looksLikeCgp } from './rules/cgp.ts';
export { WITHDRAWN } from './rules/gcg/turns.ts';
export { EMPTY_BOARD } from './rules/grid.ts';
export { DEFAULT_LAYOUT, LAYOUTS, type LayoutName } from './rules/layouts.ts';
export { type Lexicon, listWords } from './rules/lexicon/index.ts';
export { checkListSize } from './rules/lexicon/parse-list.ts';
export { formatLink, parseLink } from './rules/link.ts';
export { PASS } from './rules/parse-move.ts';
export { humanSeats, LONGEST_NAME, playerNames } from './rules/players.ts';
export { LEVELS, STANDARD_LEXICON } from './rules/state.ts';
export { MAX_FILE_BYTES } from './rules/text-lines.ts';
export type { RatedMove, TurnReview } from './search/review.ts';
