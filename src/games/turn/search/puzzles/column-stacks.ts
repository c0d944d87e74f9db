// The columns of the easier game in lower-bound.ts, and what a move can do to one.
import { STANDARD } from '../../rules/modes.ts';
import { EMPTY, faceOf, isLocked, locked, type Tile } from '../../rules/tile.ts';
import { countBits } from '../kernel/bits.ts';
import type { Board } from '../kernel/index.ts';
import { placeOf, readTile } from '../kernel/planes.ts';
import type { StepBudget } from './step-budget.ts';

export const FACES = STANDARD.faces;
export const RUN = 3;

/** Turns the tiles from `bottom` up to but not including `top` to one face, and clears or locks them. */
export interface ColumnMove {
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

function runs(tiles: readonly Tile[], face: number): ColumnMove[] {
  const moves: ColumnMove[] = [];
  for (let bottom = 0; bottom < tiles.length; bottom++) {
    let turns = 0;
    for (let top = bottom + 1; top <= tiles.length; top++) {
      turns += turnsTo(face, tiles[top - 1] ?? 0);
      if (turns === Infinity) break;
      if (top - bottom >= RUN) moves.push({ turns, face, bottom, top, clears: true, after: undefined });
    }
  }
  return moves;
}

function movesJoiningRow(tiles: readonly Tile[], height: number, face: number): ColumnMove[] {
  const turns = turnsTo(face, tiles[height] ?? 0);
  if (turns === Infinity) return [];
  const crossing = runs(tiles, face).filter(({ bottom, top }) => bottom <= height && height < top);
  // A run of just three that a lower row crosses as well must stay whole until that row has its turn.
  const waiting = crossing
    .filter(({ bottom, top }) => top - bottom === RUN && bottom < height)
    .map((move) => ({ ...move, clears: false }));
  return [
    { turns, face, bottom: height, top: height + 1, clears: true, after: undefined },
    ...crossing,
    ...waiting,
  ];
}

/** Stacks and their moves are objects, so their number is what bounds the memory. */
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
  readonly possibleFaces: number;
  /** A mask of the faces of locked tiles that have too few tiles to match in this column, and so need a row. */
  readonly facesNeedingRow: number;
  alone: readonly ColumnMove[] | undefined;
  /** By height and then face. */
  readonly inRow: (readonly ColumnMove[] | undefined)[];
}

/** Keeps one object for each column of tiles, so that what can be done to it is worked out only once. */
export class StackCache {
  private readonly known = new Map<string, Stack>();
  private objects = 0;

  constructor(private readonly budget: StepBudget) {}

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
    this.budget.spend(STEPS_PER_OBJECT);
    if (known) return known;

    const heights: number[] = [];
    let possibleFaces = 0;
    let facesNeedingRow = 0;
    for (let face = 0; face < FACES; face++) {
      const mask = tiles.reduceRight((above, tile) => 2 * above + Number(turnsTo(face, tile) < Infinity), 0);
      heights.push(mask);
      if (mask !== 0) possibleFaces |= 1 << face;
      if (countBits(mask) < RUN && tiles.includes(locked(face))) facesNeedingRow |= 1 << face;
    }
    const stack = {
      id: this.known.size,
      tiles,
      heights,
      possibleFaces,
      facesNeedingRow,
      alone: undefined,
      inRow: [],
    };
    this.known.set(name, stack);
    this.count(OBJECTS_PER_STACK);
    return stack;
  }

  after(stack: Stack, move: ColumnMove): Stack {
    if (!move.after) {
      const length = move.top - move.bottom;
      const kept = move.clears ? [] : Array<Tile>(length).fill(locked(move.face));
      move.after = this.of(stack.tiles.toSpliced(move.bottom, length, ...kept));
    }
    return move.after;
  }

  /** The ways to clear a run within the stack, cheapest first. */
  movesAlone(stack: Stack): readonly ColumnMove[] {
    stack.alone ??= this.sorted(Array.from({ length: FACES }, (_, face) => runs(stack.tiles, face)).flat());
    return stack.alone;
  }

  /** The ways for a tile to join a row, cheapest first: by itself, or with a run that crosses the row. */
  movesInRow(stack: Stack, height: number, face: number): readonly ColumnMove[] {
    const index = height * FACES + face;
    stack.inRow[index] ??= this.sorted(movesJoiningRow(stack.tiles, height, face));
    return stack.inRow[index];
  }

  private sorted(moves: ColumnMove[]): ColumnMove[] {
    this.count(moves.length + 1);
    return moves.sort((first, second) => first.turns - second.turns);
  }

  private count(objects: number): void {
    this.objects += objects;
    this.budget.spend(objects * STEPS_PER_OBJECT);
    if (this.objects > MOST_OBJECTS) this.budget.spendAll();
  }
}

/** Whether some tile can never be matched. Tiles stay in their columns, so only nearby columns can help it. */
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
        : stack.possibleFaces &
          (board[column + 1]?.possibleFaces ?? 0) &
          (board[column + 2]?.possibleFaces ?? 0);
    const rows = endingHere | centredHere | startingHere;
    if ((stack.facesNeedingRow & ~rows) !== 0) return true;
    if (rows === 0 && stack.tiles.length > 0 && stack.tiles.length < RUN) return true;
    endingHere = centredHere;
    centredHere = startingHere;
  }
  return false;
}
