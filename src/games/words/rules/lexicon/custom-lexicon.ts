import type { Work } from '../../../../core/pausable-work.ts';
import { BATCH, compile } from './build.ts';
import { GRADES, gradeOf, type Lexicon } from './graph.ts';
import { readWords, type WordList } from './parse-list.ts';

/** With fewer everyday words than this, an opponent that kept to them would mostly pass. */
const LEAST_EVERYDAY = 6000;

interface ReadList extends Omit<WordList, 'words'> {
  lexicon: Lexicon;
}

/** The standard list's grades suit a large English list, and not a short one or another language's. */
function* suitsGrades(words: string[], standard: Lexicon): Work<boolean> {
  const everyday = new Set<string>();
  for (const [index, word] of words.entries()) {
    if (gradeOf(standard, word) === GRADES.everyday && everyday.add(word).size >= LEAST_EVERYDAY) return true;
    if (index % BATCH === 0) yield;
  }
  return false;
}

/** Builds a player's own list from its file. */
export function* readList(input: { file: Uint8Array; name: string; standard: Lexicon }): Work<ReadList> {
  const { file, name, standard } = input;
  const { words, ...skips } = yield* readWords(file);
  const isGraded = yield* suitsGrades(words, standard);
  const lexicon = yield* compile(words, name, (word) => {
    const grade = gradeOf(standard, word) || GRADES.rare;
    return isGraded || grade === GRADES.impolite ? grade : GRADES.everyday;
  });
  return { lexicon, ...skips };
}
