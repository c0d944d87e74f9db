// What it takes to play on from a position, whose racks may be partial or empty.
import { codedError } from '../../../core/coded-message.ts';
import { formatCell, hasTile } from './grid.ts';
import { BLOCKED } from './layouts.ts';
import type { Position } from './state.ts';
import { tileSetOf } from './tile-sets/index.ts';
import { BLANK, toRackTiles, without } from './tiles.ts';

export const racksOf = ({ rack, otherRacks }: Position): string[] => [rack, ...otherRacks];

const tilesShown = (position: Position): string => toRackTiles(position.board) + racksOf(position).join('');

/** The tiles that are neither on the board nor known to be on a rack. */
export const tilesLeft = (position: Position): string =>
  without(tileSetOf(position).all, tilesShown(position));

/** The tiles that are shown more often than the set has them. */
export const extraTiles = (position: Position): string =>
  without(tilesShown(position), tileSetOf(position).all);

/** Throws an Error naming why no such game could reach the position. */
export function checkPosition(position: Position, players: number, rackSize: number): void {
  const set = tileSetOf(position);
  const racks = racksOf(position);
  if (racks.length !== players)
    throw codedError('position-rack-count', 'The position has {racks} racks, for {players} players.', {
      racks: racks.length,
      players,
    });
  const large = racks.find((rack) => rack.length > rackSize);
  if (large)
    throw codedError('rack-too-large', 'The rack {rack} has over {most} tiles.', {
      rack: set.format(large),
      most: rackSize,
    });
  const blocked = [...position.layout].findIndex(
    (space, cell) => space === BLOCKED && hasTile(position.board, cell),
  );
  if (blocked >= 0)
    throw codedError('position-tile-blocked', 'There is a tile on {cell}, which is blocked.', {
      cell: formatCell(blocked),
    });
  const [extra] = extraTiles(position);
  if (!extra) return;
  const count = (tiles: string): number => tiles.split(extra).length - 1;
  const values = { shown: count(tilesShown(position)), tile: set.labelOf(extra), most: count(set.all) };
  throw extra === BLANK
    ? codedError(
        'position-extra-blank',
        'The position has {shown} of the tile blank, and the set only {most}.',
        values,
      )
    : codedError(
        'position-extra-tile',
        'The position has {shown} of the tile {tile}, and the set only {most}.',
        values,
      );
}

/**
 * Fills the racks from the top of a bag. In an endgame there are too few tiles for all, and a rack that is given is
 * probably whole. So the empty racks share the tiles first, then the other waiting ones, and the side to move is last.
 */
export function fillRacks(
  position: Position,
  tiles: string,
  rackSize: number,
): { racks: string[]; bag: string } {
  const racks = racksOf(position).map((rack) => [...rack]);
  const [mover = [], ...waiting] = racks;
  const bag = [...tiles];
  for (const group of [racks.filter((rack) => rack.length === 0), waiting, [mover]]) {
    for (let size = 0; size < rackSize; size++) {
      for (const rack of group) if (rack.length === size) rack.push(...bag.splice(0, 1));
    }
  }
  return { racks: racks.map((rack) => tileSetOf(position).sort(rack.join(''))), bag: bag.join('') };
}
