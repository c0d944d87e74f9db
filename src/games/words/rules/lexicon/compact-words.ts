// A list's words as a backup holds them. Each is the number of tiles that it shares with the word before, and then the
// rest of its letters: `0CASA4S2LLE`. That is about a quarter of their length.
import { codedError } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import type { Work } from '../../../../core/pausable-work.ts';
import { SIZE } from '../grid.ts';
import { type TileSet, tileSetOf } from '../tile-sets/index.ts';
import { followAny, gradeAt, type Lexicon } from './graph.ts';
import { BATCH, PathList, pathOf } from './paths.ts';

export function* formatCompactWords(lexicon: Lexicon): Work<string> {
  const { graph, root } = lexicon;
  const { labels } = tileSetOf(lexicon);
  const batches: string[] = [];
  let batch: string[] = [];
  let entry = '';
  const toVisit = [{ node: root, depth: 0, label: '' }];
  for (let next = toVisit.pop(); next; next = toVisit.pop()) {
    const { node, depth, label } = next;
    if (label) entry = (entry || depth - 1) + label;
    for (let letter = labels.length - 1; letter >= 0; letter--) {
      const child = followAny(graph, node, letter);
      if (child) toVisit.push({ node: child, depth: depth + 1, label: labels[letter] as string });
    }
    if (!gradeAt(graph, node)) continue;
    batch.push(entry);
    entry = '';
    if (batch.length < BATCH) continue;
    batches.push(batch.join(''));
    batch = [];
    yield;
  }
  return [...batches, ...batch].join('');
}

/** Throws an Error that quotes the first entry that is no word. */
export function* parseCompactWords(text: string, set: TileSet): Work<PathList> {
  const paths = new PathList();
  let word = '';
  for (const [entry, count, rest = ''] of text.matchAll(/(?=.|^)(\d{0,2})(\D{0,99})/gs)) {
    const shared = count ? Number(count) : Number.POSITIVE_INFINITY;
    const tiles = shared <= word.length && set.tilesOfWord(set.inCapitals(rest));
    word = tiles ? word.slice(0, shared) + tiles : '';
    if (word.length < 2 || word.length > SIZE)
      throw codedError('list-damaged', 'Its words are damaged at {entry}.', { entry: quote(entry) });
    paths.add(pathOf(word, set));
    if (paths.length % BATCH === 0) yield;
  }
  return paths;
}
