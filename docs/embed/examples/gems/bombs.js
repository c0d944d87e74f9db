// The special tile. A match of four or more leaves a bomb, and a bomb that is removed takes the tiles round it.

function cellsAround(game, { row, column }) {
  return game.cells.filter((cell) => Math.abs(cell.row - row) <= 1 && Math.abs(cell.column - column) <= 1);
}

/** The cells that a wave removes. It marks the tiles that stay behind as bombs. */
export function chooseCells(game, matches) {
  // The game's own cells are always the same objects, so a Set holds each once.
  const cells = new Set(matches.flatMap((match) => match.cells));
  const isBomb = (cell) => game.at(cell).data?.isBomb;
  // A loop over a Set also visits what is added to it, so one bomb sets off the next.
  for (const cell of cells) {
    if (isBomb(cell)) for (const other of cellsAround(game, cell)) cells.add(other);
  }
  for (const match of matches) {
    const kept = match.cells.length >= 4 && match.cells.findLast((cell) => !isBomb(cell));
    if (!kept) continue;
    cells.delete(kept);
    game.at(kept).data = { ...game.at(kept).data, isBomb: true };
  }
  return cells;
}
