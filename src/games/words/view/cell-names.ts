// The elements name a space `h8`, as Turn's do.
import { formatCell } from '../rules/grid.ts';
import { parseStart } from '../rules/parse-move.ts';

export const nameOfCell = (cell: number): string => formatCell(cell).toLowerCase();

export function cellNamed(name = ''): number | undefined {
  return /^[a-o]([1-9]|1[0-5])$/.test(name) ? parseStart(name).cell : undefined;
}
