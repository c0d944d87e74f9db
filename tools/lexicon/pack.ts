import { deflateSync } from 'node:zlib';
import {
  follow,
  followMore,
  gradeAt,
  LETTERS,
  type Lexicon,
} from '../../src/games/words/rules/lexicon/graph.ts';
import { ONE_BYTE, type PackedList, STEP, type Streams } from '../../src/games/words/rules/lexicon/unpack.ts';

interface Edge {
  letter: number;
  child: number;
  isFresh: boolean;
}

/** Each node once, children first. The last letter's come first, so that a parent takes them off a stack in order. */
function listNodes({ graph, root }: Lexicon): Map<number, Edge[]> {
  const nodes = new Map<number, Edge[]>();
  function visit(node: number): void {
    const edges: Edge[] = [];
    for (let letter = LETTERS; letter >= 0; letter--) {
      const child = letter < LETTERS ? follow(graph, node, letter) : followMore(graph, node);
      if (!child) continue;
      const isFresh = !nodes.has(child);
      if (isFresh) visit(child);
      edges.unshift({ letter, child, isFresh });
    }
    nodes.set(node, edges);
  }
  visit(root);
  return nodes;
}

/** The nodes that most links name get the smallest numbers. */
function numberShared(nodes: Map<number, Edge[]>): Map<number, number> {
  const uses = new Map<number, number>();
  for (const { child, isFresh } of [...nodes.values()].flat()) {
    if (!isFresh) uses.set(child, (uses.get(child) ?? 0) + 1);
  }
  const ranked = [...nodes.keys()].filter((node) => uses.has(node));
  ranked.sort((one, other) => (uses.get(other) ?? 0) - (uses.get(one) ?? 0));
  return new Map(ranked.map((node, number) => [node, number]));
}

export function packList(lexicon: Lexicon): PackedList {
  const nodes = listNodes(lexicon);
  const numbers = numberShared(nodes);
  const { steps, heads, tails }: Streams<number[]> = { steps: [], heads: [], tails: [] };
  function writeNumber(node: number): void {
    const over = (numbers.get(node) as number) - ONE_BYTE;
    const head = ONE_BYTE + (over < 0 ? over : over >> 8);
    if (head > 255) throw new Error('The list shares more nodes than two bytes can number.');
    heads.push(head);
    if (over >= 0) tails.push(over & 255);
  }

  for (const [node, edges] of nodes) {
    for (const { letter, child, isFresh } of edges) {
      steps.push(letter + (isFresh ? STEP.fresh : STEP.linked));
      if (!isFresh) writeNumber(child);
    }
    steps.push(gradeAt(lexicon.graph, node) + (numbers.has(node) ? STEP.closeShared : STEP.close));
    if (numbers.has(node)) writeNumber(node);
  }
  const encode = (bytes: number[]): string =>
    deflateSync(Uint8Array.from(bytes), { level: 9 }).toString('base64');
  const { size, graph } = lexicon;
  return { size, length: graph.length, steps: encode(steps), heads: encode(heads), tails: encode(tails) };
}
