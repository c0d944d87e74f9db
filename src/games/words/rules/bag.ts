// Saved games replay through these shuffles, so their results must never change.
import { roll, streamKey } from '../../../core/random.ts';

/** Puts each tile at its given place, or else a random one, which leaves a shuffled bag shuffled. */
export function mixIn(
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
