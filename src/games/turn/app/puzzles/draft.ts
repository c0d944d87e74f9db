// The editor's board: each column's tiles from the bottom up, so that none can float.

const DRAFT_ROWS = 8;
const DRAFT_COLUMNS = 7;
export const GAP = '.';

export type Draft = readonly string[];

export const BLANK_DRAFT: Draft = Array(DRAFT_COLUMNS).fill('');

/** A brush is a tile's letter, or `GAP` to erase. Painting above a column drops the tile onto it. */
export function paint(draft: Draft, cell: number, brush: string): Draft {
  const column = cell % DRAFT_COLUMNS;
  const height = DRAFT_ROWS - 1 - Math.floor(cell / DRAFT_COLUMNS);
  const tiles = draft[column] ?? '';
  return draft.with(column, tiles.slice(0, height) + (brush === GAP ? '' : brush) + tiles.slice(height + 1));
}

export function positionOf(draft: Draft, rows = DRAFT_ROWS): string {
  const lines = Array.from({ length: rows }, (_, row) => draft.map((tiles) => tiles[rows - 1 - row] ?? GAP));
  return lines.map((line) => line.join('')).join('/');
}

/** The board without its empty margins. */
export function boardOf(draft: Draft): string {
  const used = draft.slice(draft.findIndex(Boolean), draft.findLastIndex(Boolean) + 1);
  return positionOf(used, Math.max(0, ...used.map((tiles) => tiles.length)));
}

export function formatDraft(draft: Draft): string {
  return draft.join(',');
}

/** Anything else gives a blank one. */
export function parseDraft(text: string | undefined): Draft {
  const columns = text?.split(',') ?? [];
  const isColumn = (tiles: string): boolean => tiles.length <= DRAFT_ROWS && /^[urdl]*$/i.test(tiles);
  return columns.length === DRAFT_COLUMNS && columns.every(isColumn) ? columns : BLANK_DRAFT;
}
