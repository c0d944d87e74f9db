// The worker's jobs that build a player's own list, from its file or from a backup.
import { asStage, type Work } from '../../../../core/pausable-work.ts';
import { type HasTiles, type TileSet, tileSetOf } from '../tile-sets/index.ts';
import { compile } from './build.ts';
import { parseCompactWords } from './compact-words.ts';
import { GRADES, type Lexicon } from './graph.ts';
import { gradeOfPath, PathList, pathOf, spellPath } from './paths.ts';
import { type ListReport, type ReadingChoices, readWords } from './read-words.ts';

/** With fewer everyday words than this, an opponent that kept to them would mostly pass. */
const LEAST_EVERYDAY = 6000;

const WORDS_SHOWN = 8;
/** Of the time that a list takes. The rest goes to building its graph. */
const READING_SHARE = 0.55;

interface NewList {
  name: string;
  /** The set's built-in list, which tells what is impolite and, in English, what is well known. */
  standard?: Lexicon;
}

export interface ListReading extends ListReport {
  lexicon: Lexicon;
  /** A few of its words, from the first to the last. */
  someWords: string[];
}

/** The English list's grades suit a large English list, and not a short one or another language's. */
function* suitsGrades(paths: PathList, standard: Lexicon): Work<boolean> {
  if (standard.tiles) return false;
  const everyday = new Set<string>();
  for (const batch of paths.batches()) {
    for (const path of batch) if (gradeOfPath(standard, path) === GRADES.everyday) everyday.add(path);
    if (everyday.size >= LEAST_EVERYDAY) return true;
    yield;
  }
  return false;
}

function* compileWithGrades(paths: PathList, set: TileSet, { name, standard }: NewList): Work<Lexicon> {
  const isGraded = standard && (yield* suitsGrades(paths, standard));
  function gradeOf(path: string): number {
    const grade = (standard && gradeOfPath(standard, path)) || GRADES.rare;
    return isGraded || grade === GRADES.impolite ? grade : GRADES.everyday;
  }
  return yield* compile(paths, name, gradeOf, set);
}

function spreadOver(paths: PathList): string[] {
  const step = Math.max(1, (paths.length - 1) / (WORDS_SHOWN - 1));
  const picked = Array.from({ length: WORDS_SHOWN }, (_, index) => paths.at(Math.round(index * step)) ?? []);
  return [...new Set(picked.flat())];
}

export function* readList(
  input: NewList & { file: Uint8Array; choices?: ReadingChoices },
): Work<ListReading> {
  const { file, choices = {} } = input;
  const set = tileSetOf(choices);
  const paths = new PathList();
  const reading = readWords(file, choices, (tiles) => paths.add(pathOf(tiles, set)));
  const report = yield* asStage(reading, 0, READING_SHARE);
  const someWords = spreadOver(paths).map((path) => spellPath(path, set));
  const lexicon = yield* asStage(compileWithGrades(paths, set, input), READING_SHARE, 1);
  return { lexicon, someWords, ...report };
}

export function* restoreList(input: NewList & HasTiles & { compact: string }): Work<Lexicon> {
  const set = tileSetOf(input);
  return yield* compileWithGrades(yield* parseCompactWords(input.compact, set), set, input);
}
