import { property } from 'lit/decorators.js';
import { StyledElement } from '../../../ui/element.ts';
import type { Phrase } from '../../../ui/phrases.ts';
import type { FeedbackPhraseKey } from '../view/feedback-english.ts';
import type { StandalonePhraseKey } from '../view/standalone-english.ts';

/** Every phrase that the elements show or say, and the language tag that their numbers and plurals follow. */
export type TurnStrings = { readonly locale: string } & {
  readonly [Key in FeedbackPhraseKey | StandalonePhraseKey]: Phrase;
};

/** What a page can set on a board. Values are kept as given, and checked when they are used. */
export class BoardAttributes extends StyledElement {
  /**
   * `levels`, `classic`, `daily`, `blitz`, `puzzle`, `custom` or `journey`. Left out, it is `journey` if `stage` is
   * set, `custom` if one of that mode's options is, and otherwise `levels`.
   */
  @property({ reflect: true }) mode?: string;
  /**
   * The same seed deals the same game. Left out, a Daily gets today's date and any other game a random one. In a puzzle
   * with no `board`, it is the id of the puzzle to begin at, such as `locks-3`.
   */
  @property({ reflect: true }) seed?: string;
  /** A custom game's height: 3 to 16, and 8 if left out. */
  @property({ reflect: true }) rows?: number | string;
  /** A custom game's width: 3 to 16, and 7 if left out. */
  @property({ reflect: true }) columns?: number | string;
  /** The faces that a custom game's tiles turn through: 3 to 6, and 4 if left out. */
  @property({ reflect: true }) faces?: number | string;
  /** A custom game's move: `turn`, the default, or `swap`. */
  @property({ reflect: true }) action?: string;
  /** The tiles that a miss locks in a custom game: 0 to 9, and 5 if left out. */
  @property({ reflect: true }) locks?: number | string;
  /** The starting board, such as `urd/dlu/rdl`. Capitals are locked tiles. Without one, `puzzle` plays through the packs. */
  @property({ reflect: true }) board?: string;
  /** Each column's first new tiles: a list, or a text with commas between the columns. */
  @property({ reflect: true }) supply?: string | readonly string[];
  /** The text of a Journey stage, or the id of the one to begin at, such as `mirrors-7`. Left out, Journey plays through them all. */
  @property({ reflect: true }) stage?: string;

  /** `dark`, `light`, `high-contrast`, `metal` or `auto`, which follows the system and is the default. */
  @property({ reflect: true }) theme?: string;
  /** Makes no sound. */
  @property({ type: Boolean, reflect: true }) muted = false;
  /** Keeps a phone from vibrating. */
  @property({ type: Boolean, reflect: true, attribute: 'no-vibration' }) noVibration = false;
  /** Leaves out the bar that a board has while it has no HUD, and all of the line of help but a stage's tip. */
  @property({ type: Boolean, reflect: true, attribute: 'no-bar' }) noBar = false;
  /** Ignores the player's input, acts as `no-bar`, and stops a Blitz's clock. Methods still work. */
  @property({ type: Boolean, reflect: true }) readonly = false;
  /** Phrases to use in place of the standard ones, here and in the board's HUDs: an object, or its JSON. */
  @property() strings?: Partial<TurnStrings> | string;
  /** Short words to show on cells, and to speak with them: `{ c5: 'Best' }`. */
  @property({ attribute: false }) marks?: Readonly<Record<string, string>>;
}
