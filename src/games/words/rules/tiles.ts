import { roll, streamKey } from '../../../core/random.ts';
import type { Placed, State } from './state.ts';

export const BLANK = '?';
export const LARGEST_RACK = 8;

/** The tiles behind letters on the board, as a rack would hold them. */
export function toRackTiles(letters: string): string {
  return letters.replaceAll('.', '').replace(/\p{Ll}/gu, BLANK);
}

export function tilesOf(placed: readonly Placed[]): string {
  return toRackTiles(placed.map(({ letter }) => letter).join(''));
}

/** Takes each of `taken` away once. Any that are not there are ignored. */
export function without(tiles: string, taken: string): string {
  return [...taken].reduce((left, tile) => left.replace(tile, ''), tiles);
}

/**
 * Puts each tile into a bag at its given place, or else a random one, which leaves a shuffled bag shuffled.
 * Saved games replay through this, so its results must never change.
 */
export function shuffleIntoBag(
  bag: string,
  tiles: string,
  seed: string,
  stream: string,
  places: readonly number[] = [],
): string {
  const key = streamKey(seed, stream);
  const mixed = [...bag];
  for (const [index, tile] of [...tiles].entries())
    mixed.splice(places[index] ?? roll(key, index, mixed.length + 1), 0, tile);
  return mixed.join('');
}

/** Puts tiles back where the setup's `returns` say, or else where the seed's `stream` does. */
export function returnToBag(
  { bag, seed, returns }: Pick<State, 'bag' | 'seed' | 'returns'>,
  tiles: string,
  stream: string,
): Pick<State, 'bag' | 'returns'> {
  return {
    bag: shuffleIntoBag(bag, tiles, seed, stream, returns),
    ...(returns && { returns: returns.slice(tiles.length) }),
  };
}
