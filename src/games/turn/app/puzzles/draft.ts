// The board that the puzzle editor paints: how it changes, and how it is stored and backed up.

import * as v from 'valibot';
import type { BackupAttachments } from '../../../../app/game.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import { readItem, writeItem } from '../../../../ui/web-storage.ts';

const DRAFT_KEY = 'draft';
/** The drafts that imports brought while the editor had one, with `;` between them. */
const OTHERS_KEY = 'other-drafts';

const DRAFT_ROWS = 8;
const DRAFT_COLUMNS = 7;
export const GAP = '.';

/** The board being painted: each column's tiles from the bottom up, so that none can float. */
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

function isDraft(columns: Draft): boolean {
  const isColumn = (tiles: string): boolean => tiles.length <= DRAFT_ROWS && /^[urdl]*$/i.test(tiles);
  return columns.length === DRAFT_COLUMNS && columns.every(isColumn);
}

/** Anything else gives a blank one. */
function parseDraft(text = ''): Draft {
  const columns = text.split(',');
  return isDraft(columns) ? columns : BLANK_DRAFT;
}

const isPainted = (draft: Draft): boolean => draft.some(Boolean);

export function readDraft(): Draft {
  return parseDraft(readItem('localStorage', DRAFT_KEY));
}

/** Returns whether it was stored. */
export function writeDraft(draft: Draft): boolean {
  return writeItem('localStorage', DRAFT_KEY, formatDraft(draft));
}

export function readOtherDrafts(): Draft[] {
  return (readItem('localStorage', OTHERS_KEY) ?? '').split(';').map(parseDraft).filter(isPainted);
}

function writeOtherDrafts(drafts: Draft[]): boolean {
  return writeItem('localStorage', OTHERS_KEY, drafts.filter(isPainted).map(formatDraft).join(';'));
}

/** Gives the next of the other drafts, and puts `current` behind them. It stays if that cannot be stored. */
export function switchDraft(current: Draft): Draft {
  const [next, ...rest] = readOtherDrafts();
  return next && writeOtherDrafts([...rest, current]) ? next : current;
}

function listDrafts(): Draft[] {
  return [readDraft(), ...readOtherDrafts()].filter(isPainted);
}

/** An imported draft never takes the place of one that is here. */
function addDraft(draft: Draft): void {
  if (!isPainted(draft) || listDrafts().map(formatDraft).includes(formatDraft(draft))) return;
  const isStored = isPainted(readDraft())
    ? writeOtherDrafts([...readOtherDrafts(), draft])
    : writeDraft(draft);
  if (!isStored)
    throw new Error(msg('The puzzle draft could not be stored: this browser’s storage is full or blocked.'));
}

export const DRAFT_ATTACHMENTS: BackupAttachments<{ columns: Draft }> = {
  key: 'drafts',
  describeCount: (count) => plural(msg('{count} puzzle draft | {count} puzzle drafts'), { count }),
  describeRefusal: (number, cause) => msg(str`Puzzle draft ${number}: ${cause}`),
  schema: v.object({ columns: v.array(v.string()) }),
  list: async () => ({ items: listDrafts().map((columns) => ({ columns })), isComplete: true }),
  async check({ columns }) {
    if (!isDraft(columns))
      throw new Error(
        msg(
          str`It must have ${DRAFT_COLUMNS} columns, each of up to ${DRAFT_ROWS} of the letters u, r, d and l.`,
        ),
      );
    return async () => addDraft(columns);
  },
};
