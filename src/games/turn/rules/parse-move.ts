// Apart from moves.ts, because the page needs that file for its first move and only the workers need this one.
import { type CodedMessage, coded } from '../../../core/coded-message.ts';
import { quote } from '../../../core/error-messages.ts';
import { areNeighbours, columnName, formatCell, parseCell, tileAt } from './grid.ts';
import { hasMirror, type Move, makesMatch, type Position } from './moves.ts';
import { EMPTY, isLocked } from './tile.ts';

// Phones and word processors put in dashes where a hyphen was typed.
const MOVE = /^([a-z]\d{1,3})(?:[-–—]([a-z]\d{1,3}))?$/;
const LONGEST_MOVE = 100;

function cellNames(text: unknown): string[] {
  if (typeof text !== 'string' || text.length > LONGEST_MOVE) return [];
  const names = text
    .toLowerCase()
    .replace(/(?<!\d)\s+|\s+(?!\d)/g, '')
    .match(MOVE);
  return names?.slice(1).filter(Boolean) ?? [];
}

function validateCell(position: Position, name: string): CodedMessage | undefined {
  const row = Number(name.slice(1));
  if (name.charAt(0) > columnName(position.columns - 1) || row < 1 || row > position.rows) {
    const last = formatCell(position, position.tiles.length - 1);
    return coded('cell-off-board', '{name} is off the board, which runs from a1 to {last}.', { name, last });
  }
  const cell = parseCell(position, name);
  const tile = tileAt(position, cell);
  if (!isLocked(tile) || hasMirror(position, cell)) return undefined;
  if (tile !== EMPTY) return coded('cell-locked', '{name} is locked.', { name });
  return position.stage
    ? coded('cell-not-tile', '{name} has no tile.', { name })
    : coded('cell-empty', '{name} is empty.', { name });
}

/** Reads a move that can be played in the position, or says why it cannot. */
export function parseMove(position: Position, text: string): { move: Move } | { reason: CodedMessage } {
  const names = cellNames(text);
  const swaps = position.action === 'swap';
  if (names.length !== (swaps ? 2 : 1)) {
    const values = { move: quote(text) };
    return {
      reason: swaps
        ? coded('not-a-swap', '{move} is not a move. Name two cells to swap, such as a1-b1.', values)
        : coded('not-a-turn', '{move} is not a move. Name one cell to turn, such as b2.', values),
    };
  }
  const reason = names.map((name) => validateCell(position, name)).find(Boolean);
  if (reason) return { reason };

  const [first = 0, second] = names.map((name) => parseCell(position, name)).sort((a, b) => a - b);
  if (second === undefined) return { move: [first] };
  if (!areNeighbours(position, first, second))
    return { reason: coded('not-neighbours', '{names} are not neighbours.', { names }) };
  if (!makesMatch(position, [first, second]))
    return { reason: coded('swap-no-match', 'Swapping {names} makes no match.', { names }) };
  return { move: [first, second] };
}
