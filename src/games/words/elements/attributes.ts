import { property } from 'lit/decorators.js';
import { quote } from '../../../core/error-messages.ts';
import { StyledElement } from '../../../ui/element.ts';
import { randomSeed, type SetupAttributes } from '../../../ui/game-loader.ts';
import type { Phrase } from '../../../ui/phrases.ts';
import { isLexicon, type Lexicon } from '../rules/lexicon/index.ts';
import { clubRulesOf, type Player, type Setup, type State } from '../rules/state.ts';
import { checkSameLetters, setOfBuiltInList, tileSetOf } from '../rules/tile-sets/index.ts';
import type { PhraseKey } from '../view/english.ts';
import type { RemoteView } from './read-view.ts';

/** Every phrase that the elements show or say, and the language tag that their numbers and plurals follow. */
export type WordsStrings = { readonly locale: string } & { readonly [Key in PhraseKey]: Phrase };

/** A reading of a remote game's clocks. */
export interface WordsClocks {
  /** The milliseconds that each player has used. */
  readonly used: readonly number[];
  /** The seat whose clock is running, if one is. */
  readonly running?: number;
}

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
  /**
   * `english`, `french`, `spanish`, `german`, `dutch`, `polish`, `catalan`, `norwegian`, or a table with a letter, a
   * count and a value on each line. Left out, it is the set of `cgp` or `lexicon`, or else English. Only the first three
   * have a built-in word list, and the others need `lexicon`.
   */
  @property({ reflect: true }) tiles?: string;
  /**
   * `single`, `five`, `ten` or `double` lets any word be played, and the next player challenge it. The board then gives no
   * sign of whether a word is listed, and no hint. Under `void`, the default, a play with an unlisted word is refused.
   */
  @property({ reflect: true }) challenge?: string;
  /** Each player's minutes for the whole game, up to 180. Each minute over costs 10 points, and ten minutes over loses. */
  @property({ reflect: true }) clock?: number | string;
  /** A position to start from, in CGP. */
  @property({ reflect: true }) cgp?: string;
  /**
   * A word list from `buildLexicon`, for new games. A saved game that used it needs it too, to continue. Setting it
   * does not change the game in progress.
   */
  @property({ attribute: false }) lexicon?: Lexicon;
  /**
   * One seat's view of a game that is held elsewhere, as `viewFor` gives it, with or without `unseen`. Set each new one
   * as it comes. The board shows it and fires `words-submit`, and has no `state`, `record`, `setup`, undo, hint or
   * restart. Clearing it brings back the board's own game, or starts one.
   */
  @property({ attribute: false }) remote?: RemoteView;
  /**
   * With `remote`, a move that has been sent but not confirmed. The board shows its tiles and accepts no other move. If
   * it is cleared before a view includes the move, the tiles stay on the board, to be changed or played again.
   */
  @property({ attribute: false }) pending?: string;
  /**
   * With a `remote` game that has a `clock`, the time used at the moment that this is set. The board counts on from there,
   * but never ends the game. Set it again with each view.
   */
  @property({ attribute: false }) clocks?: WordsClocks;
  /** Stops the clock of the board's own game. It also stops while the board is readonly, off screen or in a hidden tab. */
  @property({ type: Boolean, reflect: true }) paused = false;
  /**
   * A name under which the page's `localStorage` keeps the game, the order of its racks and the best score. Left out,
   * nothing is stored.
   * An empty one is `default`.
   */
  @property({ reflect: true }) persist?: string;
  /** Whose rack a readonly board shows: a seat from 0, or `turn` for the side to move. Left out, it shows no rack. */
  @property({ reflect: true }) seat?: number | string;
  /** Ignores the player's input, hides the buttons and cards, and stops the computer from moving. Methods still work. */
  @property({ type: Boolean, reflect: true }) readonly = false;
  /** Shows the columns' letters, A to O, and the rows' numbers, 1 to 15, along the board's edges. */
  @property({ type: Boolean, reflect: true }) coordinates = false;
  /** Phrases to use in place of the English ones, here and in the board's HUDs: an object, or its JSON. */
  @property() strings?: Partial<WordsStrings> | string;
  /** `dark`, `light`, `high-contrast`, `metal` or `auto`, which follows the system and is the default. */
  @property({ reflect: true }) theme?: string;
  /** Makes no sound. */
  @property({ type: Boolean, reflect: true }) muted = false;
  /** Keeps a phone from vibrating. */
  @property({ type: Boolean, reflect: true, attribute: 'no-vibration' }) noVibration = false;
}

export function normaliseSeat(seat: unknown): string {
  return String(seat ?? '')
    .trim()
    .toLowerCase();
}

export function validateSeat(seat: unknown): string | undefined {
  const isValid = /^([0-3]|turn)?$/.test(normaliseSeat(seat));
  return isValid ? undefined : `seat must be 0, 1, 2, 3 or turn, not ${quote(seat)}.`;
}

export function validateLexicon(lexicon: unknown): string | undefined {
  const isValid = lexicon == null || isLexicon(lexicon);
  return isValid ? undefined : `lexicon must come from buildLexicon, not ${quote(lexicon)}.`;
}

const SETUP_FIELDS = ['seed', 'players', 'rack', 'layout', 'tiles', 'challenge', 'clock', 'cgp'] as const;

/** A list is copied, since a framework's reactive proxy cannot be sent to a worker. */
function toPlainValue(value: unknown): unknown {
  if (!Array.isArray(value)) return String(value ?? '').trim();
  return Array.from(value, (entry: unknown) => (typeof entry === 'object' && entry ? { ...entry } : entry));
}

export const SETUP_ATTRIBUTES: SetupAttributes<WordsAttributes, Setup, State> = {
  fields: SETUP_FIELDS,
  read(board) {
    const entries = SETUP_FIELDS.map((field) => [field, toPlainValue(board[field])]);
    return Object.fromEntries(entries.filter(([, value]) => value));
  },
  normalise: (value) => JSON.stringify(value ?? ''),
  start({ lastTiles, lastList, ...fields }, { lexicon }) {
    if (!isLexicon(lexicon)) return { seed: randomSeed(), tiles: lastTiles, lexicon: lastList, ...fields };
    if (typeof fields.tiles === 'string')
      checkSameLetters(tileSetOf(lexicon), tileSetOf({ tiles: fields.tiles }));
    return { seed: randomSeed(), lexicon: lexicon.id, tiles: lexicon.tiles, ...fields };
  },
  /**
   * With no attributes, the next game keeps a loaded game's players, rack, layout and club rules, unless that game was
   * imported. It keeps the tiles and a built-in list too, unless `lexicon` brings its own.
   */
  restart(attributes, setup) {
    if (Object.keys(attributes).length > 0 || !setup || setup.gcg) return attributes;
    return {
      players: setup.players,
      rack: setup.rack,
      layout: setup.layout,
      ...clubRulesOf(setup),
      lastTiles: setup.tiles,
      lastList: setOfBuiltInList(setup.lexicon) && setup.lexicon,
    };
  },
};
