// Unpacks a built-in list, which tools/lexicon/pack.ts packs for download.
import { DEAD_END, LETTERS, type Lexicon, MORE } from './graph.ts';

/** A node's children are its 26 letters, and then the node for the next 26. */
const CHILDREN = LETTERS + 1;

/** A node is one step for each child, then one that closes it. Nodes come children first. */
export const STEP = {
  /** Plus a letter: the child is the latest node that no parent has taken yet. */
  fresh: 0,
  /** Plus a letter: the child is named by the next link. */
  linked: CHILDREN,
  /** Plus the node's grade. */
  close: 2 * CHILDREN,
  /** Plus the node's grade: links name this node, by the next number. */
  closeShared: 2 * CHILDREN + 8,
} as const;

/** Numbers below this take one byte, and the rest two. */
export const ONE_BYTE = 64;

export interface Streams<Stream> {
  steps: Stream;
  /** The first byte of each number. Second bytes are kept apart, because they hardly compress. */
  heads: Stream;
  tails: Stream;
}

/** A built-in list as it is downloaded. Each stream is deflated, and in base64. */
export interface PackedList extends Streams<string> {
  size: number;
  /** Of the graph. */
  length: number;
  /** The streams hold the list's first version. These are the words that each later one has besides, by its id. */
  additions?: Record<string, string[]>;
}

export function unpackGraph(
  { steps, heads, tails }: Streams<Uint8Array>,
  length: number,
): Pick<Lexicon, 'graph' | 'root'> {
  const graph = new Int32Array(length);
  const shared = new Int32Array(1 << 16);
  const untaken: number[] = [];
  let [head, tail] = [0, 0];
  const readNumber = (): number => {
    const first = heads[head++] as number;
    return first < ONE_BYTE ? first : ONE_BYTE + (first - ONE_BYTE) * 256 + (tails[tail++] as number);
  };

  let node = DEAD_END + 1;
  let end = node + 1;
  let letters = 0;
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index] as number;
    if (step < STEP.close) {
      const letter = step % CHILDREN;
      letters |= letter < LETTERS ? 1 << letter : MORE;
      graph[end++] = (step < STEP.linked ? untaken.pop() : shared[readNumber()]) as number;
      continue;
    }
    const isShared = step >= STEP.closeShared;
    graph[node] = letters | ((step - (isShared ? STEP.closeShared : STEP.close)) << LETTERS);
    if (isShared) shared[readNumber()] = node;
    untaken.push(node);
    node = end++;
    letters = 0;
  }
  return { graph, root: untaken.pop() as number };
}
