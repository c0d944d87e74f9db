// A player's tiles as they have arranged them. The rules know only which tiles a rack holds.

import type { Move } from '../rules/parse-move.ts';
import type { Spaces } from '../rules/play.ts';
import type { Placed } from '../rules/state.ts';
import { type TileSet, tileSetOf } from '../rules/tile-sets/index.ts';
import { BLANK, toRackTiles, without } from '../rules/tiles.ts';
import { formatCellName, isFree, parseCellName } from './cells.ts';

export interface HandTile {
  readonly id: number;
  readonly tile: string;
  /** Where it has been laid. It keeps its slot on the rack meanwhile. */
  readonly cell?: number;
  /** What a laid blank stands for, in lower case. */
  readonly letter?: string;
}

/** In the order of the rack's slots. */
export type Hand = readonly HandTile[];

/** One more than the largest rack holds, which is enough to refuse a longer arrangement without parsing it all. */
const MAX_ENTRIES = 9;

let lastId = 0;

const newTile = (tile: string): HandTile => ({ id: ++lastId, tile });
const onRack = ({ id, tile }: HandTile): HandTile => ({ id, tile });

export const isLaid = (held: HandTile): held is HandTile & { cell: number } => held.cell !== undefined;
export const faceOf = ({ tile, letter }: HandTile): string => letter ?? tile;
export const laidAt = (hand: Hand, cell: number): HandTile | undefined =>
  hand.find((held) => held.cell === cell);

export function laidTiles(hand: Hand): Placed[] {
  return hand.filter(isLaid).map((held) => ({ cell: held.cell, letter: faceOf(held) }));
}

export function findOnRack(hand: Hand, tile: string): HandTile | undefined {
  return hand.find((held) => held.tile === tile && !isLaid(held));
}

/** Lays a tile on a cell. A tile that was already laid there swaps places with it. */
export function lay(hand: Hand, moved: HandTile, cell: number, letter = moved.letter): Hand {
  return hand.map((held) => {
    if (held.id === moved.id) return { ...held, cell, letter: held.tile === BLANK ? letter : undefined };
    if (held.cell !== cell) return held;
    return isLaid(moved) ? { ...held, cell: moved.cell } : onRack(held);
  });
}

/** Brings one tile back to the rack, or all of them. A blank forgets its letter. */
export function recall(hand: Hand, id?: number): Hand {
  return hand.map((held) => (id === undefined || held.id === id ? onRack(held) : held));
}

export function moveToSlot(hand: Hand, id: number, slot: number): Hand {
  const moved = hand.filter((held) => held.id === id).map(onRack);
  return hand.filter((held) => held.id !== id).toSpliced(slot, 0, ...moved);
}

/** The new order always looks different, unless all the tiles look the same. */
export function shuffle(hand: Hand, random: () => number): Hand {
  const spell = (tiles: Hand): string => tiles.map((held) => (isLaid(held) ? ' ' : held.tile)).join('');
  const mixed = hand
    .map((held) => ({ held, rank: random() }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ held }) => held);
  return spell(mixed) === spell(hand) && new Set(spell(hand)).size > 1 ? shuffle(hand, random) : mixed;
}

/** Lays these tiles and no others. */
export function layPlay(hand: Hand, tiles: readonly Placed[]): Hand {
  let laid = recall(hand);
  for (const { cell, letter } of tiles) {
    const held = findOnRack(laid, toRackTiles(letter));
    if (held) laid = lay(laid, held, cell, letter);
  }
  return laid;
}

/** Lays a move's tiles and no others. If they are all in place already, the hand is unchanged. */
export function layMove(hand: Hand, move: Move): Hand {
  if (move.type !== 'play') return recall(hand);
  const placed = laidTiles(hand);
  const isInPlace = ({ cell, letter }: Placed): boolean =>
    placed.some((tile) => tile.cell === cell && tile.letter === letter);
  return placed.length === move.tiles.length && move.tiles.every(isInPlace)
    ? hand
    : layPlay(hand, move.tiles);
}

/** The ids of these tiles. Among tiles with the same letter, a `preferred` one is taken first. */
export function findTileIds(hand: Hand, tiles: string, preferred: readonly number[] = []): number[] {
  const chosen: number[] = [];
  for (const tile of tiles) {
    const alike = hand.filter((held) => held.tile === tile && !chosen.includes(held.id));
    const held = alike.find(({ id }) => preferred.includes(id)) ?? alike[0];
    if (held) chosen.push(held.id);
  }
  return chosen;
}

/**
 * Updates a hand to hold the tiles of `rack`. Tiles that are still held keep their slots, new ones take the slots of
 * the `spent`, and a laid tile whose cell has been taken returns to the rack.
 */
export function matchRack(hand: Hand, rack: string, spaces: Spaces, spent: readonly number[] = []): Hand {
  let unmatched = rack;
  const kept = hand.map((held) => {
    if (spent.includes(held.id) || !unmatched.includes(held.tile)) return undefined;
    unmatched = without(unmatched, held.tile);
    return isLaid(held) && isFree(spaces, held.cell) ? held : onRack(held);
  });
  const drawn = [...unmatched].map(newTile);
  return [...kept.flatMap((held) => held ?? drawn.shift() ?? []), ...drawn];
}

/** `E A@h8 s@i8`: each slot's tile, with the space of one that is laid. Tiles are written as in a move. */
export function formatHand(hand: Hand, set: TileSet): string {
  const placeOf = (held: HandTile): string =>
    isLaid(held) && faceOf(held) !== BLANK ? `@${formatCellName(held.cell)}` : '';
  return hand.map((held) => set.format(faceOf(held)) + placeOf(held)).join(' ');
}

/** What is no tile of the set has an empty `face`. */
function parseEntries(text: string, set: TileSet): { face: string; at: string }[] {
  return text
    .trim()
    .split(/\s+/, MAX_ENTRIES)
    .map((entry) => {
      const [written = '', at = ''] = entry.split('@');
      return { face: set.parse(written, { others: BLANK }).tiles.charAt(0), at: at.toLowerCase() };
    });
}

/** An arrangement's tiles in their order, as a rack holds them. */
function tilesIn(text: string, set: TileSet): string {
  return toRackTiles(
    parseEntries(text, set)
      .map(({ face }) => face)
      .join(''),
  );
}

/** The same order with nothing laid. A blank forgets its letter. */
export function recallArrangement(text: string, set: TileSet): string {
  return [...tilesIn(text, set)].map((tile) => set.format(tile)).join(' ');
}

/** A hand for `rack` with nothing laid, in the order of an arrangement that was saved before the rack changed. */
export function reuseOrder(text: string, rack: string, spaces: Spaces): Hand {
  return matchRack([...tilesIn(text, tileSetOf(spaces))].map(newTile), rack, spaces);
}

/** Applies an arrangement from `formatHand`. There is no result if its tiles differ from the hand's. */
export function arrange(hand: Hand, spaces: Spaces, text: string): Hand | undefined {
  const set = tileSetOf(spaces);
  if (set.sort(tilesIn(text, set)) !== set.sort(hand.map(({ tile }) => tile).join(''))) return undefined;
  let arranged = recall(hand);
  for (const [slot, { face, at }] of parseEntries(text, set).entries()) {
    const held = findOnRack(arranged.slice(slot), toRackTiles(face));
    if (!held) return undefined;
    arranged = moveToSlot(arranged, held.id, slot);
    const cell = face === BLANK ? undefined : parseCellName(at);
    if (cell !== undefined && isFree(spaces, cell)) arranged = lay(arranged, held, cell, face);
  }
  return arranged;
}
