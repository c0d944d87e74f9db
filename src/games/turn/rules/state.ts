import type { Grid } from './grid.ts';
import type { Stage } from './journey/stage.ts';
import type { Tile } from './tile.ts';

export const MODE_IDS = ['levels', 'classic', 'daily', 'blitz', 'puzzle', 'custom', 'journey'] as const;

export type Mode = (typeof MODE_IDS)[number];
export type Action = 'turn' | 'swap';

export interface Setup {
  /** `levels` when left out. */
  readonly mode?: Mode;
  /** Any text of up to 200 characters. The same seed deals the same game. A Daily's is its date. */
  readonly seed: string;
  /** 3 to 16; 8 when left out. */
  readonly rows?: number;
  /** 3 to 16; 7 when left out. */
  readonly columns?: number;
  /** 3 to 6; 4 when left out. */
  readonly faces?: number;
  /** `turn` when left out. */
  readonly action?: Action;
  /** Tiles locked by a miss, 0 to 9; 5 when left out. */
  readonly locks?: number;
  /** The starting board, in place of a seeded one. It sets the rows and columns. A puzzle must have one. */
  readonly board?: string;
  /** One text per column: its first new tiles, first to land first. */
  readonly supply?: readonly string[];
  /** A stage's text. Journey must have one, and no other mode may. */
  readonly stage?: string;
}

/** Where new tiles and locks come from. It never changes during a game. */
export interface RandomSource {
  readonly supply: readonly (readonly Tile[])[];
  readonly columnKeys: readonly number[];
  readonly lockKey: number;
}

/** Plain data. `tiles`, `stage`, `source`, `dealt` and `lockRolls` are private to the rules and may change shape. */
export interface State extends Grid {
  readonly mode: Mode;
  readonly faces: number;
  readonly action: Action;
  readonly locks: number;
  readonly score: number;
  /** Moves made. */
  readonly turns: number;
  /** Tiles cleared. */
  readonly cleared: number;
  /** Always 1 outside Levels. */
  readonly level: number;
  readonly over: boolean;
  /** In Journey, whether every goal has been met. */
  readonly won?: boolean;
  /** In Journey, the hits still needed. */
  readonly goalsLeft?: number;
  readonly stage?: Stage;
  readonly source: RandomSource;
  /** How many new tiles each column has had. */
  readonly dealt: readonly number[];
  readonly lockRolls: number;
}

/** The way that one tile flew, in Journey. */
export interface Flight {
  /** The cell that it started from, and each cell that it then entered. */
  path: string[];
  /** The way that it pointed at the end, which a mirror changes. */
  tile: string;
  /** Whether it was in a volley, and so swept its path. */
  low: boolean;
  /** `lamp` is a hit on one that still needed it. `loop` is a return to the start, by way of mirrors. */
  end: 'lamp' | 'rim' | 'shield' | 'loop';
  /** The cells of the crates and the shield that it broke. */
  breaks: string[];
}

/** What a move did, in order. Cells and tiles are written in the notation: `c5`, `U`. */
export type TurnEvent =
  | { type: 'turn'; cell: string; tile: string }
  | { type: 'swap'; cells: [string, string] }
  /** A tile that a gear turned back. */
  | { type: 'gear'; cell: string; tile: string }
  /** A mirror was flipped. */
  | { type: 'flip'; cell: string }
  /** In Journey, each matched tile has a flight, and `cells` has the swept tiles too. */
  | { type: 'clear'; cells: string[]; wave: number; points: number; flights?: Flight[] }
  /** The closing volley, which spends the turns left when a stage is won. */
  | { type: 'bonus'; cells: string[]; points: number; flights: Flight[] }
  | {
      type: 'fall';
      /** The lowest tile of each column comes first. */
      falls: { from: string; to: string }[];
      arrivals: { cell: string; tile: string }[];
      /** Each column's next tile after this wave. It is `.` while it is not yet shown. */
      next: string;
    }
  | { type: 'level'; level: number }
  | { type: 'lock'; cells: string[] }
  | { type: 'end' };
