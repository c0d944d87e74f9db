// Checked without the DOM's types, which the toolkit must not need.
import type { Cell, Match, Match3Options, Movement, SavedGame, Tile, Wave } from 'tileturn/match3';
import { Match3 } from 'tileturn/match3';

interface Sprite {
  x: number;
}

const options: Match3Options = { kinds: 3, board: [[0, null]], refill: (column) => column };
const game = new Match3<Sprite>(options);
const cell: Cell = { row: 0, column: 0 };
const tile: Tile<Sprite> = game.turn(cell);
tile.data = { x: 1 };

export const shapes: Match['shape'][] = ['line', 'L', 'T', 'cross'];
export const fallen: Movement<Sprite>[] = game.fall();
export const waves: Wave<Sprite>[] = [...game.cascade((matches) => matches.flatMap(({ cells }) => cells))];
export const saved: SavedGame<number> = game.save(({ data }) => data?.x);
export const kept: number | undefined = Match3.restore<number>(saved).at(cell)?.data;
export const bare: Match3<Sprite> = Match3.restore<Sprite>(game.save());

// @ts-expect-error: `data` is a Sprite.
tile.data = 'sprite';
// @ts-expect-error: a new tile has no data yet.
game.refill().map(({ tile }) => tile.data.x);
// @ts-expect-error: a kind changes only through the game.
tile.kind = 1;
// @ts-expect-error: a gap has no tile.
game.at(cell).kind;
// @ts-expect-error: a cell is one object.
game.at(0, 0);
// @ts-expect-error: there is no such move.
game.shuffle('slide');
// @ts-expect-error: the save holds numbers.
Match3.restore<Sprite>(saved);
// @ts-expect-error: a deal needs `columns`.
new Match3({ rows: 8, kinds: 4 });
// @ts-expect-error: the option is `kinds`.
new Match3({ rows: 8, columns: 7, items: 4 });
