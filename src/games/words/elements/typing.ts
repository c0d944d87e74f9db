// Laying a word by typing it.
import type { View } from '../rules/state.ts';
import { BLANK } from '../rules/tiles.ts';
import { advance, type Cursor, skipTiles } from '../view/cells.ts';
import type { Message } from '../view/english.ts';
import { faceOf, findOnRack, isLaid, laidAt, placedOf } from '../view/hand.ts';
import type { Desk } from './move-draft.ts';

/**
 * A letter that is already at the cursor is stepped over, so a word can be typed whole. A blank stands in for a
 * letter that the rack lacks. Returns why the letter cannot be laid, if it cannot.
 */
export function typeLetter(
  desk: Desk,
  view: View,
  cursor: Cursor,
  letter: string,
  prefersBlank: boolean,
): Message | undefined {
  const { hand } = desk;
  const laid = laidAt(hand, cursor.cell);
  if ((laid ? faceOf(laid) : view.board.charAt(cursor.cell)).toUpperCase() === letter) {
    desk.aim(advance(cursor));
    return undefined;
  }
  const [tile, blank] = [findOnRack(hand, letter), findOnRack(hand, BLANK)];
  const held = prefersBlank ? (blank ?? tile) : (tile ?? blank);
  const target = skipTiles(view, placedOf(hand), cursor);
  if (!held) return ['faultTile', { letter }];
  if (!target) return ['faultRoom'];
  desk.layAtCursor(held, target, letter === BLANK ? undefined : letter.toLowerCase());
  return undefined;
}

/** Takes back the laid tile at the cursor, or else the nearest before it, or else the last on the board. */
export function erase(desk: Desk, cursor: Cursor): void {
  const laid = desk.hand.filter(isLaid).sort((one, other) => other.cell - one.cell);
  const isBehind = (cell: number): boolean =>
    cell <= cursor.cell && (cursor.cell - cell) % cursor.direction === 0;
  const held = laid.find(({ cell }) => isBehind(cell)) ?? laid[0];
  if (!held) {
    desk.aim(advance(cursor, -1));
    return;
  }
  desk.cursor = cursor;
  desk.takeBack(held);
}

/** Typing a letter marks another of that tile for the exchange or, if all are marked, unmarks one. */
export function typeExchange(desk: Desk, tile: string): Message | undefined {
  const alike = desk.hand.filter((held) => held.tile === tile);
  const held = alike.find(({ id }) => !desk.raised.includes(id)) ?? alike[0];
  if (!held) return ['faultTile', { letter: tile }];
  desk.toggleExchange(held);
  return undefined;
}
