// Plays one move backwards. Random boards can hardly ever be cleared, but a board made this way always can.
import { columnOf, type Grid, SHORTEST_SIDE } from '../../../rules/grid.ts';
import { matchedCells } from '../../../rules/matches.ts';
import { STANDARD } from '../../../rules/modes.ts';
import { EMPTY, faceOf, isLocked, locked } from '../../../rules/tile.ts';
import type { SeededRandom } from './random.ts';

/** A tile that keeps its identity while others are pushed in beneath it. */
interface Piece {
  face: number;
  free: boolean;
}

/** A board being built: each column's pieces, from the bottom up. */
export type Draft = readonly (readonly Piece[])[];

export function toDraft(grid: Grid): Draft {
  const draft = Array.from({ length: grid.columns }, (): Piece[] => []);
  for (const [cell, tile] of grid.tiles.entries()) {
    if (tile !== EMPTY) draft[columnOf(grid, cell)]?.unshift({ face: faceOf(tile), free: !isLocked(tile) });
  }
  return draft;
}

function layOut(draft: Draft): (Piece | undefined)[][] {
  const rows = Math.max(SHORTEST_SIDE, ...draft.map((column) => column.length));
  return Array.from({ length: rows }, (_, row) => draft.map((column) => column[rows - 1 - row]));
}

export function toGrid(draft: Draft): Grid {
  const rows = layOut(draft);
  const tiles: number[] = [];
  for (const row of rows) {
    for (const piece of row) tiles.push(piece ? (piece.free ? piece.face : locked(piece.face)) : EMPTY);
  }
  return { rows: rows.length, columns: draft.length, tiles };
}

function countMatched(draft: Draft): number {
  return matchedCells(toGrid(draft)).length;
}

/** The board without the empty columns at its sides, or nothing if it is split or too narrow. */
export function trim(grid: Grid): Grid | undefined {
  const draft = toDraft(grid);
  const isUsed = (column: readonly Piece[]): boolean => column.length > 0;
  const inner = draft.slice(draft.findIndex(isUsed), draft.findLastIndex(isUsed) + 1);
  return inner.length >= SHORTEST_SIDE && inner.every(isUsed) ? toGrid(inner) : undefined;
}

export interface Style {
  readonly mostRows: number;
  /** The percent chance that a wave is set off by an earlier one, not by a turn. */
  readonly cascades: number;
  /** The percent chance that the move is a miss. */
  readonly misses: number;
  /** The percent chance that a tile is freed only to offer a wrong match. `all` locks nothing. */
  readonly decoys: number | 'all';
}

const { faces: FACES } = STANDARD;
const TRIES = 12;
const CROSSING_PERCENT = 8;
const ROW_PERCENT = 68;
const LONG_RUN_PERCENT = 15;

interface Wave {
  draft: Draft;
  pieces: Piece[];
}

/** Pushes a row, a column or a crossing of both in among the pieces. */
function insertRun(draft: Draft, random: SeededRandom): Wave {
  const length = random.chance(LONG_RUN_PERCENT) ? 4 : 3;
  const counts = random.chance(ROW_PERCENT)
    ? Array<number>(Math.min(length, draft.length)).fill(1)
    : [length];
  if (counts.length > 1 && random.chance(CROSSING_PERCENT)) counts[random.between(0, counts.length - 1)] = 3;

  const left = random.between(0, draft.length - counts.length);
  const heights = draft.slice(left, left + counts.length).map((column) => column.length);
  const height = random.between(0, Math.min(...heights));
  const face = random.between(0, FACES - 1);
  const added = draft.map((_, column) =>
    Array.from({ length: counts[column - left] ?? 0 }, () => ({ face, free: false })),
  );
  return {
    draft: draft.map((pieces, column) => pieces.toSpliced(height, 0, ...(added[column] ?? []))),
    pieces: added.flat(),
  };
}

/** The board before a wave. The new run must be its only match, so it has to split any match there was. */
function undoWave(draft: Draft, style: Style, random: SeededRandom): Wave | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const wave = insertRun(draft, random);
    const fits = wave.draft.every((column) => column.length <= style.mostRows);
    if (fits && countMatched(wave.draft) === wave.pieces.length) return wave;
  }
  return undefined;
}

/** Turns one of the pieces back so that nothing matches. */
function undoTurn(draft: Draft, pieces: readonly Piece[], random: SeededRandom): boolean {
  for (let tries = 0; tries < TRIES; tries++) {
    const piece = random.pick(pieces);
    if (!piece) return false;
    const { face } = piece;
    piece.face = (face + FACES - 1) % FACES;
    if (countMatched(draft) === 0) {
      piece.free = true;
      return true;
    }
    piece.face = face;
  }
  return false;
}

/** The locked pieces that would match if they could be turned once. */
function temptingPieces(draft: Draft): Piece[] {
  return draft.flat().filter((piece) => {
    if (piece.free) return false;
    const { face } = piece;
    piece.face = (face + 1) % FACES;
    const matches = countMatched(draft) > 0;
    piece.face = face;
    return matches;
  });
}

function undoCascade(draft: Draft, style: Style, random: SeededRandom): Wave | undefined {
  let wave = undoWave(draft, style, random);
  while (wave && random.chance(style.cascades)) {
    const earlier = undoWave(wave.draft, style, random);
    if (!earlier) break;
    wave = earlier;
  }
  return wave;
}

/** A board from which one turn leads to `grid`, locks aside, or nothing if this try came to a dead end. */
export function reverseMove(grid: Grid, style: Style, random: SeededRandom): Grid | undefined {
  const after = toDraft(grid);
  const before = random.chance(style.misses)
    ? { draft: after, pieces: after.flat() }
    : undoCascade(after, style, random);
  if (!before || !undoTurn(before.draft, before.pieces, random)) return undefined;

  const { draft } = before;
  if (style.decoys === 'all') {
    for (const piece of draft.flat()) piece.free = true;
  } else if (random.chance(style.decoys)) {
    const decoy = random.pick(temptingPieces(draft));
    if (decoy) decoy.free = true;
  }
  return toGrid(draft);
}
