// Lets tiles fall, for the toolkit and for Turn's rules.

/**
 * Moves one column's tiles down into its gaps, in place, and returns how many tiles it has. `places` lists the
 * column's cells from the bottom up. Tiles fall past any cell that it leaves out.
 */
export function dropColumn(
  tiles: number[],
  places: readonly number[],
  gap: number,
  onFall: (from: number, to: number) => void,
): number {
  let landed = 0;
  for (const from of places) {
    const tile = tiles[from] as number;
    if (tile === gap) continue;
    const to = places[landed++] as number;
    if (to === from) continue;
    tiles[to] = tile;
    tiles[from] = gap;
    onFall(from, to);
  }
  return landed;
}
