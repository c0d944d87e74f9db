// Whether the computer challenges the last play. It never doubts a word that its level knows.
import type { Work } from '../../../core/pausable-work.ts';
import { roll, streamKey } from '../../../core/random.ts';
import { openPlay } from '../rules/challenge.ts';
import { GRADES, gradeOf } from '../rules/lexicon/graph.ts';
import type { ChallengeRule, View } from '../rules/state.ts';
import { tileSetOf } from '../rules/tile-sets/index.ts';
import type { Question } from './arguments.ts';
import { guessKnownWords, type Knowledge } from './likely-words.ts';
import { codesOf } from './tile-codes.ts';

/** In percent, how often it challenges a good word that it does not know. The dearer a wrong challenge, the less. */
const DOUBT: Record<ChallengeRule, number> = { void: 0, single: 60, five: 30, ten: 20, double: 10 };

/** The words that were already on the board, and so have stood. */
function earlierWords({ log }: View): string[] {
  return log
    .filter(({ type }) => type === 'play')
    .slice(0, -1)
    .flatMap(({ words }) => words);
}

/** A level without `knowledge` knows every word. */
export function* wantsToChallenge(
  { view, lexicon }: Question,
  seed: string,
  knowledge?: Knowledge,
): Work<boolean> {
  const words = openPlay(view)?.words ?? [];
  if (words.some((word) => gradeOf(lexicon, word) === 0)) return true;
  if (!knowledge || words.length === 0) return false;
  if (roll(streamKey(seed, 'doubt'), view.turn, 100) >= DOUBT[view.challenge ?? 'void']) return false;

  const set = tileSetOf(view);
  const isLikely = yield* guessKnownWords(lexicon, codesOf(set), knowledge.vocabulary);
  const isKnown = (word: string): boolean => {
    const grade = gradeOf(lexicon, word);
    // It knows the impolite words, though it plays none.
    if (grade === GRADES.impolite || earlierWords(view).includes(word)) return true;
    const letters = [...(set.tilesOfWord(word) ?? '')].map((tile) => set.indexOf(tile));
    return isLikely ? isLikely(letters) : grade <= knowledge.highestGrade;
  };
  return !words.every(isKnown);
}
