// What it takes to play on from a position, whose racks may be partial or empty.
import { formatCell, hasTile } from './grid.ts';
import { BLOCKED } from './layouts.ts';
import type { Position } from './state.ts';
import { nameOfTile, sortTiles, TILE_SET, toRackTiles, without } from './tiles.ts';

export const racksOf = ({ rack, otherRacks }: Position): string[] => [rack, ...otherRacks];

const tilesShown = (position: Position): string => toRackTiles(position.board) + racksOf(position).join('');

/** The tiles that are neither on the board nor known to be on a rack. */
export const tilesLeft = (position: Position): string => without(TILE_SET, tilesShown(position));

/** Throws an Error naming why no such game could reach the position. */
export function checkPosition(position: Position, players: number, rackSize: number): void {
  const racks = racksOf(position);
  if (racks.length !== players)
    throw new Error(`The position has ${racks.length} racks, for ${players} players.`);
  const large = racks.find((rack) => rack.length > rackSize);
  if (large) throw new Error(`The rack ${large} has over ${rackSize} tiles.`);
  const blocked = [...position.layout].findIndex(
    (space, cell) => space === BLOCKED && hasTile(position.board, cell),
  );
  if (blocked >= 0) throw new Error(`There is a tile on ${formatCell(blocked)}, which is blocked.`);
  const [extra] = without(tilesShown(position), TILE_SET);
  if (!extra) return;
  const count = (tiles: string): number => tiles.split(extra).length - 1;
  throw new Error(
    `The position has ${count(tilesShown(position))} of the tile ${nameOfTile(extra)}, and the set only ${count(TILE_SET)}.`,
  );
}

/**
 * Fills the racks from the top of a bag. In an endgame there are too few tiles for all, and a rack that is given is
 * probably whole. So the empty racks share the tiles first, then the other waiting ones, and the side to move is last.
 */
export function fillRacks(
  given: readonly string[],
  tiles: string,
  rackSize: number,
): { racks: string[]; bag: string } {
  const racks = given.map((rack) => [...rack]);
  const [mover = [], ...waiting] = racks;
  const bag = [...tiles];
  for (const group of [racks.filter((rack) => rack.length === 0), waiting, [mover]]) {
    for (let size = 0; size < rackSize; size++) {
      for (const rack of group) if (rack.length === size) rack.push(...bag.splice(0, 1));
    }
  }
  return { racks: racks.map((rack) => sortTiles(rack.join(''))), bag: bag.join('') };
}
