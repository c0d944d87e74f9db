// Checks what a caller passes in. Each function throws an Error that names the value at fault.

import { quote } from '../core/error-messages.ts';
import type { Cell } from './types.ts';

export function check(isValid: boolean, name: string, expected: string, value: unknown): asserts isValid {
  if (!isValid) throw new Error(`${name} must be ${expected}, not ${quote(value)}.`);
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function checkWhole(name: string, value: unknown, least: number, most: number): number {
  // The message is built only on failure, since this runs for every new tile.
  if (!isWhole(value, least, most)) check(false, name, `a whole number from ${least} to ${most}`, value);
  return value;
}

export function checkObject(name: string, value: unknown): void {
  check(typeof value === 'object' && value !== null && !Array.isArray(value), name, 'an object', value);
}

/** A tile in place of a cell, or a row read from an attribute, would otherwise be reported as off the board. */
export function checkCell(cell: Cell): void {
  checkObject('A cell', cell);
  check(typeof cell.row === 'number', "A cell's row", 'a number', cell.row);
  check(typeof cell.column === 'number', "A cell's column", 'a number', cell.column);
}

export function checkList(name: string, value: unknown): void {
  check(Array.isArray(value), name, 'a list', value);
}

export function checkOptionalFunction(name: string, value: unknown): void {
  check(value === undefined || typeof value === 'function', name, 'a function', value);
}

export function checkOptionNames(options: object, names: readonly string[]): void {
  checkObject('options', options);
  for (const name of Object.keys(options))
    check(names.includes(name), 'An option', `one of ${names.join(', ')}`, name);
}

export function formatCell({ row, column }: Cell): string {
  return `{ row: ${row}, column: ${column} }`;
}
