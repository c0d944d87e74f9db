// A word as its steps through the graph, and a list of millions of them. An English word is its own path.
import type { TileSet } from '../tile-sets/index.ts';
import { CODE_OF_A, follow, followMore, gradeAt, LETTERS, type Lexicon } from './graph.ts';

/** A to Z lead to a node's letters, and this to the node for the next 26. It follows Z, so paths sort in the set's order. */
export const MORE_STEP = String.fromCharCode(CODE_OF_A + LETTERS);
/** Words handled between two pauses. */
export const BATCH = 2048;

export function pathOf(tiles: string, set: TileSet): string {
  let path = '';
  for (const tile of tiles) {
    const letter = set.indexOf(tile);
    if (letter >= LETTERS) path += MORE_STEP.repeat(letter / LETTERS);
    path += String.fromCharCode(CODE_OF_A + (letter % LETTERS));
  }
  return path;
}

export function spellPath(path: string, set: TileSet): string {
  return path.replace(/[^A-Z]*([A-Z])/g, (steps, last: string) =>
    set.labelOf(set.letters.charAt((steps.length - 1) * LETTERS + last.charCodeAt(0) - CODE_OF_A)),
  );
}

export function gradeOfPath({ graph, root }: Lexicon, path: string): number {
  let node = root;
  for (let index = 0; index < path.length; index++) {
    const letter = path.charCodeAt(index) - CODE_OF_A;
    node = letter < LETTERS ? follow(graph, node, letter) : followMore(graph, node);
  }
  return gradeAt(graph, node);
}

/** It holds each full batch as one string, which takes a byte a letter. A string for each word would take four times that. */
export class PathList {
  length = 0;
  readonly #full: string[] = [];
  #open: string[] = [];

  constructor(paths: Iterable<string> = []) {
    for (const path of paths) this.add(path);
  }

  add(path: string): void {
    this.length++;
    if (this.#open.push(path) < BATCH) return;
    this.#full.push(this.#open.join(' '));
    this.#open = [];
  }

  at(index: number): string | undefined {
    return (this.#full[Math.floor(index / BATCH)]?.split(' ') ?? this.#open)[index % BATCH];
  }

  *batches(): Generator<string[]> {
    for (const batch of this.#full) yield batch.split(' ');
    yield this.#open;
  }

  /** Gives the paths in order, with their repeats, and is used up. One sort of millions of words could not pause. */
  *drainSorted(depth = 0): Generator<string[]> {
    if (this.length < BATCH) return yield this.#open.sort();
    // By the next step. Paths that end here come first, and are all the same word.
    const groups = Array.from({ length: LETTERS + 2 }, () => new PathList());
    for (const batch of this.batches()) {
      for (const path of batch) groups[path.charCodeAt(depth) - CODE_OF_A + 1 || 0]?.add(path);
      yield [];
    }
    this.#full.length = 0;
    yield* groups.shift()?.batches() ?? [];
    for (let group = groups.shift(); group; group = groups.shift()) yield* group.drainSorted(depth + 1);
  }
}
