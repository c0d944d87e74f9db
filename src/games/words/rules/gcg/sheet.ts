import type { Source, Turn } from '../state.ts';

/** A game file, read or about to be written. */
export interface Sheet extends Source {
  readonly names: readonly string[];
  readonly rackSize: 7 | 8;
  /** 225 spaces. */
  readonly layout: string;
  /** The position that the game began from, as CGP. */
  readonly opening?: string;
  readonly turns: readonly Turn[];
}

/** The pragmas for what GCG cannot say. A game that needs none is written without them. */
export const LAYOUT_PRAGMA = 'tileturn-layout';
export const RACK_PRAGMA = 'tileturn-rack';
export const POSITION_PRAGMA = 'tileturn-position';
/** Follows the total of a pass, where other programs allow any words. */
export const RESIGNED = 'resigned';
export const WITHDRAWN = '--';
