// What a Journey stage is made of. docs/reference/stages.md has the text that describes one.

/** What a cell is, written as its mark in a stage's text. Pieces stay where they are, and tiles fall past them. */
export type Piece = '.' | '*' | 'o' | '#' | '/' | '\\' | '^' | '>' | 'v' | '<';

export const FLOOR = '.';
/** A floor whose tile, when it is turned, turns the tiles on neighbouring gears the other way. */
export const GEAR = '*';
export const HOLE = 'o';
export const CRATE = '#';
/** In the order of the faces. Each breaks only for a tile that flies the way its mark points. */
export const SHIELDS: readonly Piece[] = ['^', '>', 'v', '<'];

export interface Lamp {
  /** The cell that it is beside. */
  readonly cell: number;
  /** The way that a tile leaves that cell to reach it. */
  readonly face: number;
  /** The hits that it needs in all, and those that it still needs. */
  readonly hits: number;
  readonly left: number;
}

/** A stage as it stands. Only `pieces` and `lamps` change during a game. */
export interface Stage {
  readonly name?: string;
  /** A line for the player to read. */
  readonly tip?: string;
  /** The first moves to point at. */
  readonly teach: readonly string[];
  readonly turns: number;
  /** The turns that must be left for two stars, and for three. */
  readonly stars: readonly [two: number, three: number];
  /** The chance that a new tile arrives locked. */
  readonly lockedPercent: number;
  /** The hits that it needed at the start. */
  readonly goals: number;
  /** One for each cell. */
  readonly pieces: readonly Piece[];
  readonly lamps: readonly Lamp[];
}

export function holdsTile(piece: Piece | undefined): boolean {
  return piece === FLOOR || piece === GEAR;
}

export function isMirror(piece: Piece | undefined): boolean {
  return piece === '/' || piece === '\\';
}

export function flipped(mirror: Piece): Piece {
  return mirror === '/' ? '\\' : '/';
}

export function isShield(piece: Piece | undefined): boolean {
  return piece === '^' || piece === '>' || piece === 'v' || piece === '<';
}

/** For a puzzle too. */
export const MOST_STARS = 3;

/** The stars for winning a stage in `turns`. A hint or an undo allows no more than two. */
export function starsForWin(stage: Stage, turns: number, isAssisted: boolean): number {
  const stars = 1 + stage.stars.filter((needed) => stage.turns - turns >= needed).length;
  return isAssisted ? Math.min(stars, MOST_STARS - 1) : stars;
}

/** Whether a game that has had no help, and `turns` moves, could still earn every star. */
export function canEarnAllStars(stage: Stage, turns: number): boolean {
  return starsForWin(stage, turns + 1, false) === MOST_STARS;
}

/** Whether every move so far is the one that the stage pointed at. */
export function followsLesson({ teach }: Stage, moves: readonly string[]): boolean {
  return moves.every((move, index) => move === teach[index]);
}
