/** A place on the board, counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** A tile is the same object for as long as it is on the board. */
export interface Tile<Data = unknown> {
  /** No two tiles of a game ever share one. */
  readonly id: number;
  /** From 0 to `kinds` − 1. Change it with `turn` or `set`. */
  readonly kind: number;
  /** A locked tile cannot be turned, swapped or shuffled. It still matches and falls. */
  readonly locked: boolean;
  /** Yours to set, to a sprite for example. */
  data: Data | undefined;
}

/** A run of three or more tiles of one kind, with every run that crosses it. */
export interface Match {
  readonly kind: number;
  /** Row by row. */
  readonly cells: Cell[];
  /** Where runs meet in several places, a cross outranks a T, and a T outranks an L. */
  readonly shape: 'line' | 'L' | 'T' | 'cross';
  /** The length of its longest run. */
  readonly length: number;
}

/** A tile's path, for you to animate. */
export interface Movement<Data = unknown> {
  readonly tile: Tile<Data>;
  readonly from: Cell;
  readonly to: Cell;
}

/** One step of a cascade, in the order that it happened. */
export interface Wave<Data = unknown> {
  /** From 1. */
  readonly number: number;
  readonly matches: Match[];
  readonly removed: { readonly tile: Tile<Data>; readonly cell: Cell }[];
  readonly fallen: Movement<Data>[];
  readonly added: Movement<Data>[];
}

interface CommonOptions {
  /** How many kinds of tile there are. */
  kinds: number;
  /** The same seed and moves give the same game. It is 0 if left out. */
  seed?: string | number | undefined;
  /** Cells that never hold a tile. Tiles fall past them. */
  holes?: readonly Cell[] | undefined;
  /** Gives the kind of a column's next new tile, instead of the seed. */
  refill?: ((column: number) => number) | undefined;
}

/** The kinds by rows, with `null` for no tile. */
export type KindRows = readonly (readonly (number | null)[])[];

/** Give `rows` and `columns` to have a board dealt, or a `board` of your own. */
export type Match3Options = CommonOptions &
  (
    | { rows: number; columns: number; board?: undefined }
    | { rows?: number | undefined; columns?: number | undefined; board: KindRows }
  );

/** A game as plain JSON data. */
export interface SavedGame<Data = unknown> {
  format: number;
  kinds: number;
  seed: string;
  /** How many of the seed's random numbers are used up. */
  rolls: number;
  nextId: number;
  holes: Cell[];
  /** By rows, with `null` for no tile. */
  board: ({ id: number; kind: number; locked: boolean; data?: Data | undefined } | null)[][];
}
