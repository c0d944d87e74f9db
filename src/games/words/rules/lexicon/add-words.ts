import {
  ANY_LETTER,
  CODE_OF_A,
  countBits,
  DEAD_END,
  GRADES,
  gradeAt,
  LETTERS,
  type Lexicon,
} from './graph.ts';

/**
 * An English list with a few more words, which are rare ones in capitals. Nodes are shared between words, so those
 * along a new word are copied to the graph's end. That takes a millisecond, and building the graph anew takes a second.
 */
export function addWords(lexicon: Lexicon, words: readonly string[], id: string): Lexicon {
  const { graph } = lexicon;
  const appended: number[] = [];
  let { size } = lexicon;

  function copyWith(node: number, endings: readonly string[]): number {
    let header = graph[node] as number;
    const children = [...graph.subarray(node + 1, node + 1 + countBits(header & ANY_LETTER))];
    if (endings.includes('') && gradeAt(graph, node) === 0) {
      header |= GRADES.rare << LETTERS;
      size++;
    }
    for (const letter of new Set(endings.flatMap((ending) => ending[0] ?? []))) {
      const bit = 1 << (letter.charCodeAt(0) - CODE_OF_A);
      const place = countBits(header & (bit - 1));
      if (!(header & bit)) children.splice(place, 0, DEAD_END);
      header |= bit;
      const rests = endings.filter((ending) => ending[0] === letter).map((ending) => ending.slice(1));
      children[place] = copyWith(children[place] as number, rests);
    }
    const copy = graph.length + appended.length;
    appended.push(header, ...children);
    return copy;
  }

  const root = copyWith(lexicon.root, words);
  const extended = new Int32Array(graph.length + appended.length);
  extended.set(graph);
  extended.set(appended, graph.length);
  return { ...lexicon, id, size, graph: extended, root };
}
