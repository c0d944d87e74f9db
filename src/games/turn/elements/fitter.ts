import type { Palette } from '../view/palette.ts';
import type { TurnBoard } from './base-board.ts';
import type { TurnStrings } from './strings.ts';

/** What a board needs only on other people's pages: its bar, their colours and their language. */
export interface Fittings {
  readonly wording: TurnStrings;
  /** Why the board's `strings` were refused. */
  readonly fault?: string;
  tint(palette: Palette): Palette;
  render(): unknown;
}

/** The public entry fills this in. The app starts without it, which keeps its first load small. */
export const fitter: { fit?: (board: TurnBoard, repaint: () => void) => Fittings } = {};
