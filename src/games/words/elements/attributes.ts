import { property } from 'lit/decorators.js';
import { StyledElement } from '../../../ui/element.ts';
import type { Lexicon } from '../rules/lexicon/index.ts';
import type { Player } from '../rules/state.ts';
import type { RemoteView } from './read-view.ts';
import type { WordsStrings } from './strings.ts';

/** What a page can set on a board. Values are kept as given, and checked when they are used. */
export class WordsAttributes extends StyledElement {
  /** The same seed deals the same tiles. Left out, it is random. */
  @property({ reflect: true }) seed?: string;
  /**
   * Two to four, in playing order: `you, computer` if left out. Each is a name, `you`, `computer`, or a level such as
   * `computer:easy`, `computer:medium`, `computer:hard` or `computer:expert`. The property also takes a list.
   */
  @property() players?: string | readonly (string | Player)[];
  /** The tiles on a rack: 7, the default, or 8. */
  @property({ reflect: true }) rack?: number | string;
  /** `meadow`, the default, `compass`, `islands`, `jackpot`, `pebbles`, `tournament`, or 225 characters. */
  @property({ reflect: true }) layout?: string;
  /** A position to start from, in CGP. */
  @property({ reflect: true }) cgp?: string;
  /**
   * A word list from `buildLexicon`. New games use it, and a record that names it needs it to be played on. Setting it
   * leaves the game in progress as it is.
   */
  @property({ attribute: false }) lexicon?: Lexicon;
  /**
   * One seat's view of a game that is held elsewhere, as `viewFor` gives it, with or without `unseen`. Set each new one
   * as it comes. The board shows it and fires `words-submit`, and has no `state`, `record`, `setup`, undo, hint or
   * restart. Clearing it brings back the board's own game, or starts one.
   */
  @property({ attribute: false }) remote?: RemoteView;
  /**
   * With `remote`, a move that is on its way. The board shows its tiles and takes no other move. Cleared before a view
   * has the move, it leaves the tiles where they are, to be changed or played again.
   */
  @property({ attribute: false }) pending?: string;
  /** Whose rack a readonly board shows: a seat from 0, or `turn` for the side to move. Left out, none is given away. */
  @property({ reflect: true }) seat?: number | string;
  /** Ignores the player, hides the buttons and cards, and holds the computer's moves. Methods still work. */
  @property({ type: Boolean, reflect: true }) readonly = false;
  /** Phrases to use in place of the English ones, here and in the board's HUDs: an object, or its JSON. */
  @property() strings?: Partial<WordsStrings> | string;
  /** `dark`, `light`, `high-contrast`, `metal` or `auto`, which follows the system and is the default. */
  @property({ reflect: true }) theme?: string;
  /** Makes no sound. */
  @property({ type: Boolean, reflect: true }) muted = false;
  /** Keeps a phone from vibrating. */
  @property({ type: Boolean, reflect: true, attribute: 'no-vibration' }) noVibration = false;
}
