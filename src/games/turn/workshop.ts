// What the app needs of Turn beyond its public entries. It is not published, so it is free to change.
import { register } from '../../ui/element.ts';
import { TurnPicture } from './elements/picture.ts';

register('turn-picture', TurnPicture);

declare global {
  interface HTMLElementTagNameMap {
    'turn-picture': TurnPicture;
  }
}

export { DOUBLE_TAP_MS } from './elements/input.ts';
export { searchEngine } from './engine/index.ts';
export { formatLink, parseLink } from './rules/link.ts';
export { type Pack, type Puzzle, packs, puzzles } from './search/puzzles/packs.ts';
export type { Verdict } from './search/puzzles/solve.ts';
export type { MoveReview } from './search/review.ts';
export type { Trace } from './search/trace.ts';
