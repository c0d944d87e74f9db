import { roll, streamKey } from '../core/random.ts';
import { deal, shuffle } from './arrange.ts';
import {
  check,
  checkCell,
  checkList,
  checkObject,
  checkOptionalFunction,
  checkOptionNames,
  checkWhole,
  formatCell,
  isWhole,
} from './checks.ts';
import { dropColumn } from './falling.ts';
import { findMatches } from './matches.ts';
import { type Board, findSwaps, findTurns, GAP, HOLE } from './moves.ts';
import { checkSave, SAVE_FORMAT } from './save.ts';
import type { Cell, KindRows, Match, Match3Options, Movement, SavedGame, Tile, Wave } from './types.ts';

/** The limit on rows, on columns and on kinds. */
const LARGEST = 256;
const MOST_WAVES = 1000;

type OwnTile<Data> = { -readonly [Key in keyof Tile<Data>]: Tile<Data>[Key] };

interface Column {
  /** Its cells from the bottom up, without its holes. */
  readonly places: number[];
  /** False only if it has no gap. Falling and refilling skip such a column. */
  mayHaveGap: boolean;
}

/** Whether two cells share a side. */
export function areNeighbours(first: Cell, second: Cell): boolean {
  return Math.abs(first.row - second.row) + Math.abs(first.column - second.column) === 1;
}

/**
 * The bookkeeping of a match-3 game. It draws nothing: each method returns what you need to animate.
 * A method that throws leaves the game as it was.
 */
export class Match3<Data = unknown> {
  readonly rows: number;
  readonly columns: number;
  readonly kinds: number;
  /** Every cell but the holes, row by row. */
  readonly cells: readonly Cell[];

  // Inside the class a cell is an index, row by row, into these three.
  /** Each tile's kind again, as plain numbers, which are much quicker to search. */
  readonly #board: Board;
  readonly #tiles: (OwnTile<Data> | undefined)[];
  /** Results share these frozen cells, so that listing moves need not make any. */
  readonly #allCells: Cell[] = [];

  readonly #columns: Column[];
  readonly #refill: Match3Options['refill'];
  readonly #seed: string;
  readonly #key: number;
  #rolls = 0;
  #nextId = 1;

  constructor(options: Match3Options) {
    checkOptionNames(options, ['rows', 'columns', 'kinds', 'seed', 'board', 'holes', 'refill']);
    const { board, seed = 0, holes = [], refill } = options;
    if (board !== undefined) {
      checkList('board', board);
      checkList('board[0]', board[0]);
    }
    const { rows = board?.length, columns = board?.[0]?.length } = options;
    this.rows = checkWhole('rows', rows, 1, LARGEST);
    this.columns = checkWhole('columns', columns, 1, LARGEST);
    // One kind cannot be dealt without a match.
    this.kinds = checkWhole('kinds', options.kinds, board ? 1 : 2, LARGEST);
    check(typeof seed === 'string' || Number.isFinite(seed), 'seed', 'text or a number', seed);
    checkOptionalFunction('refill', refill);
    checkList('holes', holes);
    this.#seed = String(seed);
    this.#key = streamKey(this.#seed, 'match3');
    this.#refill = refill;

    const tiles = Array.from({ length: this.rows * this.columns }, () => GAP);
    for (const hole of holes) tiles[this.#indexOf(hole, 'The hole')] = HOLE;
    this.#board = { rows: this.rows, columns: this.columns, kinds: this.kinds, tiles };
    this.#tiles = tiles.map(() => undefined);
    this.#columns = Array.from({ length: this.columns }, () => ({ places: [], mayHaveGap: true }));
    const open: number[] = [];
    for (const index of tiles.keys()) {
      const column = index % this.columns;
      this.#allCells.push(Object.freeze({ row: Math.floor(index / this.columns), column }));
      if (tiles[index] === HOLE) continue;
      open.push(index);
      this.#columns[column]?.places.unshift(index);
    }
    this.cells = Object.freeze(open.map(this.#toCell));

    if (board) {
      this.#layOut(board);
    } else {
      deal(this.#board, open, this.#roll);
      for (const index of open) this.#create(index, tiles[index] as number);
    }
  }

  /** Whether a cell is on the board and is not a hole. */
  has(cell: Cell): boolean {
    return this.#isInside(cell) && this.#board.tiles[this.#indexOf(cell)] !== HOLE;
  }

  /** The tile in a cell. A gap or a hole has none. */
  at(cell: Cell): Tile<Data> | undefined {
    return this.#tiles[this.#indexOf(cell)];
  }

  /** The kinds by rows, with `null` for a gap or a hole. */
  toArray(): (number | null)[][] {
    return this.#toRows((tile) => tile.kind);
  }

  /** Steps an unlocked tile to the next kind, and wraps round. */
  turn(cell: Cell): Tile<Data> {
    return this.set(cell, (this.#freeTile(cell).kind + 1) % this.kinds);
  }

  /** Exchanges any two unlocked tiles, whether or not that makes a match. */
  swap(first: Cell, second: Cell): Movement<Data>[] {
    const movements = [
      { tile: this.#freeTile(first), from: first, to: second },
      { tile: this.#freeTile(second), from: second, to: first },
    ];
    for (const { tile, to } of movements) this.#put(this.#indexOf(to), tile);
    return movements;
  }

  /** Changes a tile's kind, even if it is locked. A gap gets a new tile. */
  set(cell: Cell, kind: number): Tile<Data> {
    const index = this.#indexOf(cell);
    if (!this.has(cell)) throw new Error(`The cell ${formatCell(cell)} is a hole.`);
    this.#checkKind('kind', kind);
    const tile = this.#tiles[index] ?? this.#create(index, kind);
    tile.kind = kind;
    this.#put(index, tile);
    return tile;
  }

  lock(cell: Cell): Tile<Data> {
    return Object.assign(this.#tile(cell), { locked: true });
  }

  unlock(cell: Cell): Tile<Data> {
    return Object.assign(this.#tile(cell), { locked: false });
  }

  /** Locks an unlocked tile that the seed picks, and returns its cell, if there was one. */
  lockRandom(): Cell | undefined {
    const free = this.#freeIndexes().map(this.#toCell);
    const cell = free[0] && free[this.#roll(free.length)];
    if (cell) this.lock(cell);
    return cell;
  }

  /** The matches on the board now. Runs that cross are one match. */
  matches(): Match[] {
    return findMatches(this.#board, this.#toCell);
  }

  /** The cells where a turn would put the tile in a match. */
  matchingTurns(): Cell[] {
    return findTurns(this.#board, this.#isFree).map(this.#toCell);
  }

  /** The neighbours whose swap would put either tile in a match. Each pair has its upper or left cell first. */
  matchingSwaps(): [Cell, Cell][] {
    return findSwaps(this.#board, this.#isFree).map(([a, b]) => [this.#toCell(a), this.#toCell(b)]);
  }

  /** Takes tiles off the board, locked or not, and returns them. It skips gaps, holes and repeated cells. */
  remove(cells: Iterable<Cell>): Tile<Data>[] {
    return this.#remove(cells).map(({ tile }) => tile);
  }

  /** Lets tiles fall into the gaps below them, past any holes. */
  fall(): Movement<Data>[] {
    const movements: Movement<Data>[] = [];
    const onFall = (from: number, to: number): void => {
      const tile = this.#tiles[from] as OwnTile<Data>;
      this.#tiles[to] = tile;
      this.#tiles[from] = undefined;
      movements.push({ tile, from: this.#toCell(from), to: this.#toCell(to) });
    };
    for (const { places, mayHaveGap } of this.#columns) {
      if (mayHaveGap) dropColumn(this.#board.tiles, places, GAP, onFall);
    }
    return movements;
  }

  /** Puts a new tile in every gap. Each column fills from its lowest gap, with tiles from rows −1, −2 and so on. */
  refill(): Movement<Data>[] {
    const { tiles } = this.#board;
    const refill = this.#refill;
    // No tile is placed until every kind has been checked.
    const arrivals: { index: number; kind: number; from: Cell }[] = [];
    for (let column = 0; column < this.columns; column++) {
      const { places, mayHaveGap } = this.#columns[column] as Column;
      if (!mayHaveGap) continue;
      let row = 0;
      for (const index of places) {
        if (tiles[index] !== GAP) continue;
        const kind = refill
          ? this.#checkKind('The kind from refill', refill(column))
          : this.#roll(this.kinds);
        arrivals.push({ index, kind, from: { row: --row, column } });
      }
    }
    for (const column of this.#columns) column.mayHaveGap = false;
    return arrivals.map(({ index, kind, from }) => ({
      tile: this.#create(index, kind),
      from,
      to: this.#toCell(index),
    }));
  }

  /**
   * Removes, falls and refills until there is no match and no gap, pausing after each wave. Nothing happens until
   * you loop over it. `choose` is called before each wave, and returns the cells to remove in place of the matched ones.
   */
  *cascade(choose?: (matches: Match[]) => Iterable<Cell>): Generator<Wave<Data>, void, undefined> {
    checkOptionalFunction('choose', choose);
    for (let number = 1; ; number++) {
      const matches = this.matches();
      if (matches.length === 0 && !this.#board.tiles.includes(GAP)) return;
      if (number > MOST_WAVES) throw new Error(`The cascade has not ended after ${MOST_WAVES} waves.`);
      const matched: Cell[] = [];
      for (const match of matches) for (const cell of match.cells) matched.push(cell);
      const removed = this.#remove(choose ? choose(matches) : matched);
      yield { number, matches, removed, fallen: this.fall(), added: this.refill() };
    }
  }

  /** Rearranges the unlocked tiles so that there is no match, and a move of that sort would make one. */
  shuffle(move: 'swap' | 'turn' = 'swap'): Movement<Data>[] {
    check(move === 'swap' || move === 'turn', 'move', '"swap" or "turn"', move);
    const findMoves = move === 'swap' ? findSwaps : findTurns;
    // The search has its own board and count of rolls, so that a failure changes nothing.
    const board = { ...this.#board, tiles: [...this.#board.tiles] };
    let rolls = this.#rolls;
    const origins = shuffle(
      board,
      this.#freeIndexes(),
      (sides) => roll(this.#key, rolls++, sides),
      () => findMoves(board, this.#isFree).length > 0,
    );
    this.#rolls = rolls;

    const before = [...this.#tiles];
    return origins.flatMap((from, to) => {
      const tile = before[from];
      if (!tile || from === to) return [];
      this.#put(to, tile);
      return { tile, from: this.#toCell(from), to: this.#toCell(to) };
    });
  }

  /** The game as plain JSON data. A tile's `data` is left out, unless `saveData` returns what to keep of it. */
  save<Saved = never>(saveData?: (tile: Tile<Data>) => Saved | undefined): SavedGame<Saved> {
    checkOptionalFunction('saveData', saveData);
    return {
      format: SAVE_FORMAT,
      kinds: this.kinds,
      seed: this.#seed,
      rolls: this.#rolls,
      nextId: this.#nextId,
      holes: this.#allCells.filter((cell) => !this.has(cell)),
      board: this.#toRows((tile) => {
        const { id, kind, locked } = tile;
        // Copied, here and in `restore`, so that a save kept for an undo does not change with the game.
        const data = structuredClone(saveData?.(tile));
        return { id, kind, locked, ...(data !== undefined && { data }) };
      }),
    };
  }

  /** Continues a saved game. A save cannot hold a function, so give `refill` again if the game had one. */
  static restore<Data = unknown>(
    saved: SavedGame<NoInfer<Data>>,
    options: Pick<Match3Options, 'refill'> = {},
  ): Match3<Data> {
    checkOptionNames(options, ['refill']);
    checkOptionalFunction('refill', options.refill);
    checkObject('The save', saved);
    if (saved.format > SAVE_FORMAT)
      throw new Error(`The save is from a newer version of Tileturn (format ${saved.format}).`);
    try {
      const { kinds, seed, holes } = saved;
      const game = new Match3<Data>({ ...options, kinds, seed, holes, board: checkSave(saved) });
      game.#rolls = saved.rolls;
      game.#nextId = saved.nextId;
      for (const [index, tile] of saved.board.flat().entries()) {
        if (tile) game.#put(index, { ...tile, data: structuredClone(tile.data) });
      }
      return game;
    } catch (error) {
      throw new Error(`The save is damaged: ${(error as Error).message}`);
    }
  }

  #layOut(board: KindRows): void {
    check(board.length === this.rows, 'board.length', `${this.rows}`, board.length);
    for (const [row, kinds] of board.entries()) {
      checkList(`board[${row}]`, kinds);
      check(kinds.length === this.columns, `board[${row}].length`, `${this.columns}`, kinds.length);
      for (const [column, kind] of kinds.entries()) {
        if (kind !== null) this.set({ row, column }, this.#checkKind(`board[${row}][${column}]`, kind));
      }
    }
  }

  #remove(cells: Iterable<Cell>): Wave<Data>['removed'] {
    check(Symbol.iterator in Object(cells), 'The cells to remove', 'a list or a Set', cells);
    // No tile is removed until every cell has been checked.
    const indexes: number[] = [];
    for (const cell of cells) indexes.push(this.#indexOf(cell));
    const removed: Wave<Data>['removed'] = [];
    for (const index of indexes) {
      const tile = this.#tiles[index];
      if (!tile) continue;
      removed.push({ tile, cell: this.#toCell(index) });
      this.#put(index, undefined);
      (this.#columns[index % this.columns] as Column).mayHaveGap = true;
    }
    return removed;
  }

  #put(index: number, tile: OwnTile<Data> | undefined): void {
    this.#tiles[index] = tile;
    this.#board.tiles[index] = tile ? tile.kind : GAP;
  }

  #create(index: number, kind: number): OwnTile<Data> {
    const tile = { id: this.#nextId++, kind, locked: false, data: undefined };
    this.#put(index, tile);
    return tile;
  }

  #freeIndexes(): number[] {
    return [...this.#tiles.keys()].filter(this.#isFree);
  }

  #toRows<Value>(toValue: (tile: Tile<Data>) => Value): (Value | null)[][] {
    const values = this.#tiles.map((tile) => (tile ? toValue(tile) : null));
    return Array.from({ length: this.rows }, () => values.splice(0, this.columns));
  }

  #checkKind(name: string, kind: unknown): number {
    return checkWhole(name, kind, 0, this.kinds - 1);
  }

  #isInside(cell: Cell): boolean {
    checkCell(cell);
    return isWhole(cell.row, 0, this.rows - 1) && isWhole(cell.column, 0, this.columns - 1);
  }

  #indexOf(cell: Cell, name = 'The cell'): number {
    if (!this.#isInside(cell)) throw new Error(`${name} ${formatCell(cell)} is off the board.`);
    return cell.row * this.columns + cell.column;
  }

  #tile(cell: Cell): OwnTile<Data> {
    const tile = this.#tiles[this.#indexOf(cell)];
    if (!tile) throw new Error(`The cell ${formatCell(cell)} has no tile.`);
    return tile;
  }

  #freeTile(cell: Cell): OwnTile<Data> {
    const tile = this.#tile(cell);
    if (tile.locked) throw new Error(`The cell ${formatCell(cell)} is locked.`);
    return tile;
  }

  readonly #toCell = (index: number): Cell => this.#allCells[index] as Cell;
  readonly #isFree = (index: number): boolean => this.#tiles[index]?.locked === false;
  readonly #roll = (sides: number): number => roll(this.#key, this.#rolls++, sides);
}
