// The state of one board, which its input handlers, actions, feedback and templates all work on.

import type { View } from '../rules/state.ts';
import type { Cursor } from '../view/cells.ts';
import type { Say } from '../view/english.ts';
import type { Point } from '../view/geometry.ts';
import type { Hand } from '../view/hand.ts';
import type { WordsAttributes, WordsStrings } from './attributes.ts';
import type { BoardFocus } from './focus.ts';
import type { GameSource } from './game-source.ts';
import type { LexiconLoader } from './lexicon-loader.ts';
import type { MoveDraft } from './move-draft.ts';
import type { WordsRenderer } from './renderer.ts';

/** The members of `<words-board>` that its own code uses. */
export interface BoardElement extends WordsAttributes {
  readonly wording: WordsStrings;
  readonly record: string;
  readonly view: View | undefined;
  get arrangement(): string;
  set arrangement(text: string | undefined);
  readonly best: number | undefined;
  readonly timeLeft: readonly number[] | undefined;
  readonly assisted: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): Promise<boolean>;
  redo(): Promise<boolean>;
  restart(): Promise<boolean>;
  hint(): Promise<unknown>;
}

/** The menu, or the question that confirms one of its items. */
export type Card = 'menu' | 'pass' | 'challenge' | 'resign' | 'restart';

/** A pointer that is down on a tile. */
interface TilePress {
  readonly pointerId: number;
  readonly tileId: number;
  readonly start: Point;
  readonly isOnBoard: boolean;
  /** The farthest that the pointer has been from its start. */
  distance: number;
  isDragging: boolean;
}

export type DraftSnapshot = Pick<MoveDraft, 'hand' | 'cursor' | 'exchanging'>;

/** What was typed last, which the next character may make into a longer label, as H makes C into CH. */
export interface PartialLabel {
  readonly text: string;
  readonly prefersBlank: boolean;
  readonly namesBlank: boolean;
  readonly before: DraftSnapshot;
  readonly after: DraftSnapshot;
}

/** What the input handlers remember between events. Lengths are in CSS pixels. */
interface InputState {
  /** What was used last: `key`, or a pointer's type. */
  device: string;
  press?: TilePress;
  partial?: PartialLabel;
  /** Set while the text field has focus. `isShifted` is of the last key in it. */
  field?: { readonly opener: HTMLElement; readonly staysOpen: boolean; isShifted: boolean };
  /** Whether the last press ended as a drag. */
  wasDrag?: boolean;
  /** When a finger last landed on the board. */
  boardTouchedAt?: number;
  /** How far apart two fingers were when their pinch began. */
  pinchStart?: number;
  /** The last click by a pointer, with the hand as it was before. */
  lastClick?: Point & { target: Element; time: number; hand: Hand };
  /** A tap that moved no tile and may be the first of two, with the cursor as it was before. */
  firstTap?: { cell: number; time: number; cursor?: Cursor };
}

export interface BoardContext {
  readonly board: BoardElement;
  readonly draft: MoveDraft;
  readonly lexicons: LexiconLoader;
  readonly renderer: WordsRenderer;
  readonly focus: BoardFocus;
  readonly input: InputState;
  readonly say: Say;
  /** Speaks to screen readers. */
  readonly announce: (text: string) => void;
  /** The game that is shown. */
  source: GameSource;
  card?: Card;
  /** Whether the player has closed the end-of-game card to look at the board. */
  isEndingHidden: boolean;
  /** Whether a move led to this view, and not a load or an undo. Its points then float over the board. */
  isAfterMove: boolean;
}
