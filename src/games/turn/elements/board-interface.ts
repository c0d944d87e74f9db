import type { TemplateResult } from 'lit';
import type { SetupFields } from '../../../ui/game-loader.ts';
import type { Setup, State } from '../rules/state.ts';
import type { Tally } from '../view/tally.ts';
import type { BoardAttributes, TurnStrings } from './attributes.ts';
import type { TurnChangeDetail } from './events.ts';

/** The figures that a game is compared with. */
export type Comparisons = Partial<Record<'best' | 'target' | 'par' | 'rival', number>>;

/** What a board has on someone else's page. In the app, the screen around the board does these jobs. */
export interface AddOn {
  /** For a HUD that has none of its own. */
  readonly comparisons: Comparisons;
  /** The page's own tile art, by face. */
  readonly images: readonly (HTMLImageElement | undefined)[];
  /** What is wrong with the board's `strings`. */
  readonly stringsError: string | undefined;
  /** Adds what the attributes leave open, such as which stage to play. */
  completeSetup(fields: SetupFields): SetupFields;
  /** Called before the change is shown. */
  onChange(cause: TurnChangeDetail['cause']): void;
  /** Goes below the board. */
  renderBelow(): unknown;
  /** A card that takes the place of any other. */
  renderCard(): TemplateResult | undefined;
  /** Goes on the end-of-game card. */
  renderEnding(): unknown;
}

/** A symbol keeps the member out of the public API. */
export const ADD_ON = Symbol();

/** The public members of a board that its own parts use. `BaseBoard` implements and documents them. */
export interface Board extends BoardAttributes {
  [ADD_ON]?: AddOn;
  readonly state: State | undefined;
  readonly setup: Setup | undefined;
  readonly record: string;
  readonly position: string;
  readonly score: number;
  readonly tally: Tally | undefined;
  readonly assisted: boolean;
  readonly timeLeft: number | undefined;
  readonly paused: boolean;
  readonly findingHint: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly wording: TurnStrings;
  undo(): Promise<unknown>;
  redo(): Promise<unknown>;
  hint(): Promise<unknown>;
  restart(): Promise<unknown>;
  pause(): Promise<unknown>;
  resume(): Promise<unknown>;
}

/** Fired at a board when its score passes the best one. It is not part of the public API. */
export const BEST_PASSED = 'turn-best-passed';
