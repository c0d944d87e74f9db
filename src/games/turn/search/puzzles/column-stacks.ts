import { STANDARD } from '../../rules/modes.ts';
import { EMPTY, faceOf, isLocked, locked, type Tile } from '../../rules/tile.ts';
import { countBits } from '../kernel/bits.ts';
import type { Board } from '../kernel/index.ts';
import { placeOf, readTile } from '../kernel/planes.ts';
import type { Meter } from './step-budget.ts';

// What a move of the easier game can do to one column.

export const FACES = STANDARD.faces;
export const RUN = 3;

/** Turns the tiles from `bottom` up to but not including `top` to one face, and clears or locks them. */
export interface Cut {
  readonly turns: number;
  readonly face: number;
  readonly bottom: number;
  readonly top: number;
  readonly clears: boolean;
  /** The stack that it leaves, once that has been asked for. */
  after: Stack | undefined;
}

export function turnsTo(face: number, tile: Tile): number {
  if (isLocked(tile)) return faceOf(tile) === face ? 0 : Infinity;
  return (face - tile + FACES) % FACES;
}

export function runs(tiles: readonly Tile[], face: number): Cut[] {
  const cuts: Cut[] = [];
  for (let bottom = 0; bottom < tiles.length; bottom++) {
    let turns = 0;
    for (let top = bottom + 1; top <= tiles.length; top++) {
      turns += turnsTo(face, tiles[top - 1] ?? 0);
      if (turns === Infinity) break;
      if (top - bottom >= RUN) cuts.push({ turns, face, bottom, top, clears: true, after: undefined });
    }
  }
  return cuts;
}

export function joinings(tiles: readonly Tile[], height: number, face: number): Cut[] {
  const turns = turnsTo(face, tiles[height] ?? 0);
  if (turns === Infinity) return [];
  const crossing = runs(tiles, face).filter(({ bottom, top }) => bottom <= height && height < top);
  // A run of just three that a lower row crosses as well must stay whole until that row has its turn.
  const waiting = crossing
    .filter(({ bottom, top }) => top - bottom === RUN && bottom < height)
    .map((cut) => ({ ...cut, clears: false }));
  return [
    { turns, face, bottom: height, top: height + 1, clears: true, after: undefined },
    ...crossing,
    ...waiting,
  ];
}

/** Stacks and their cuts are objects, so their number is what bounds the memory. */
const MOST_OBJECTS = 300_000;
const OBJECTS_PER_STACK = 5;
const STEPS_PER_OBJECT = 3;

export interface Stack {
  readonly id: number;
  /** From the bottom up. */
  readonly tiles: readonly Tile[];
  /** For each face, a mask of the heights whose tile has it or could be turned to it. */
  readonly heights: readonly number[];
  /** A mask of the faces that some tile has or could be turned to. */
  readonly offers: number;
  /** A mask of the faces of locked tiles that have too few partners here, and so need a row. */
  readonly needs: number;
  alone: readonly Cut[] | undefined;
  /** By height and then face. */
  readonly inRow: (readonly Cut[] | undefined)[];
}

/** Keeps one object for each column of tiles, so that what can be done to it is worked out only once. */
export class Stacks {
  private readonly known = new Map<string, Stack>();
  private objects = 0;

  constructor(private readonly meter: Meter) {}

  read(board: Board): Stack[] {
    const { planes, rows, columns } = board;
    return Array.from({ length: columns }, (_, column) => {
      const tiles: Tile[] = [];
      for (let height = 0; height < rows; height++) {
        const tile = readTile(planes, placeOf(board, column, height));
        if (tile === EMPTY) break;
        tiles.push(tile);
      }
      return this.of(tiles);
    });
  }

  private of(tiles: readonly Tile[]): Stack {
    const name = String.fromCharCode(...tiles);
    const known = this.known.get(name);
    this.meter.spend(STEPS_PER_OBJECT);
    if (known) return known;

    const heights: number[] = [];
    let offers = 0;
    let needs = 0;
    for (let face = 0; face < FACES; face++) {
      const mask = tiles.reduceRight((above, tile) => 2 * above + Number(turnsTo(face, tile) < Infinity), 0);
      heights.push(mask);
      if (mask !== 0) offers |= 1 << face;
      if (countBits(mask) < RUN && tiles.includes(locked(face))) needs |= 1 << face;
    }
    const stack = { id: this.known.size, tiles, heights, offers, needs, alone: undefined, inRow: [] };
    this.known.set(name, stack);
    this.count(OBJECTS_PER_STACK);
    return stack;
  }

  after(stack: Stack, cut: Cut): Stack {
    if (!cut.after) {
      const length = cut.top - cut.bottom;
      const kept = cut.clears ? [] : Array<Tile>(length).fill(locked(cut.face));
      cut.after = this.of(stack.tiles.toSpliced(cut.bottom, length, ...kept));
    }
    return cut.after;
  }

  /** The ways to clear a run within the stack, cheapest first. */
  cutsAlone(stack: Stack): readonly Cut[] {
    stack.alone ??= this.sorted(Array.from({ length: FACES }, (_, face) => runs(stack.tiles, face)).flat());
    return stack.alone;
  }

  /** The ways for a tile to join a row, cheapest first: by itself, or with a run that crosses the row. */
  cutsInRow(stack: Stack, height: number, face: number): readonly Cut[] {
    const index = height * FACES + face;
    stack.inRow[index] ??= this.sorted(joinings(stack.tiles, height, face));
    return stack.inRow[index];
  }

  private sorted(cuts: Cut[]): Cut[] {
    this.count(cuts.length + 1);
    return cuts.sort((first, second) => first.turns - second.turns);
  }

  private count(objects: number): void {
    this.objects += objects;
    this.meter.spend(objects * STEPS_PER_OBJECT);
    if (this.objects > MOST_OBJECTS) this.meter.spendAll();
  }
}

/** Whether some tile can never be matched. Tiles stay in their columns, so partners cannot come from afar. */
export function hasStrandedTile(board: readonly Stack[]): boolean {
  // The faces that a row could have, for the rows of three that end, are centred or start in a column.
  let endingHere = 0;
  let centredHere = 0;
  for (let column = 0; column < board.length; column++) {
    const stack = board[column];
    if (!stack) continue;
    const startingHere =
      column + RUN > board.length
        ? 0
        : stack.offers & (board[column + 1]?.offers ?? 0) & (board[column + 2]?.offers ?? 0);
    const rows = endingHere | centredHere | startingHere;
    if ((stack.needs & ~rows) !== 0) return true;
    if (rows === 0 && stack.tiles.length > 0 && stack.tiles.length < RUN) return true;
    endingHere = centredHere;
    centredHere = startingHere;
  }
  return false;
}
