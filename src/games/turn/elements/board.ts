import { property } from 'lit/decorators.js';
import { eager } from '../../../ui/lazy.ts';
import { BaseBoard } from './base-board.ts';
import * as feedback from './feedback.ts';
import { Standalone } from './standalone/standalone.ts';
import type { TurnImages } from './standalone/tile-images.ts';

/**
 * A whole game of Turn. Changing a setup attribute, from `mode` to `stage`, starts a new game. Bad input is shown
 * in the element, fires `turn-error` and changes nothing, and putting the old value back keeps the game in progress.
 *
 * @tag turn-board
 *
 * @fires {CustomEvent<TurnChangeDetail>} turn-change - A game loaded, or its record changed. Its animation is only just starting.
 * @fires {CustomEvent<TurnEndDetail>} turn-end - A move ended the game.
 * @fires {CustomEvent<TurnErrorDetail>} turn-error - An attribute, a record or a move was refused, or one of `images` failed to load.
 * @fires {CustomEvent<TurnRequestDetail>} turn-request - The player pressed a command's button or key. `preventDefault()` keeps the command from running.
 * @fires {CustomEvent<Tally>} turn-tally - `tally` or `findingHint` changed, the tiles stopped moving, or a second passed in a Blitz.
 *
 * @slot ending - Added to the end-of-game card.
 *
 * @csspart well - The tray behind the tiles.
 * @csspart cell - Each cell's button, which lies over its tile and carries `data-cell="c5"`.
 * @csspart caption - The line of help below the board, with its buttons.
 * @csspart tip - That line's text: the rule, a stage's tip, the next medal or the best score.
 * @csspart help - The How to play button.
 * @csspart choice - The list of stages or puzzles.
 * @csspart cycle - The faces in turning order, in How to play.
 * @csspart bar - The score, Undo and New, below a board that has no HUD.
 * @csspart label - The name of each of the bar's figures.
 * @csspart value - Each of the bar's figures.
 * @csspart button - The bar's buttons.
 * @csspart undo - The bar's Undo, or Bring back.
 * @csspart restart - The bar's New, or Restart.
 * @csspart banner - The message that announces a new level, or says that there is no hint.
 * @csspart call-out - The words for a long run, a long cascade or a new best score.
 * @csspart star-limit - The note on the bar's Undo that it would cost a stage its third star.
 * @csspart stars - The stars on the card of a stage or a pack's puzzle that is won.
 * @csspart card - The ending, the pause, or How to play.
 * @csspart best - With `persist`, the best score on the end-of-game card.
 * @csspart medal - A Daily's medal on that card.
 * @csspart streak - A Daily's streak on that card, or the score that counts.
 * @csspart share - A Daily's Share result.
 * @csspart next - Next stage, or Next puzzle.
 * @csspart card-button - Play again, Try again, Resume, or OK.
 * @csspart error - The message that says what is wrong with bad input.
 *
 * @cssprop {<color>} --turn-tile-up - Tiles that point up. Their shading and sparks follow.
 * @cssprop {<color>} --turn-tile-right - Tiles that point right.
 * @cssprop {<color>} --turn-tile-down - Tiles that point down.
 * @cssprop {<color>} --turn-tile-left - Tiles that point left.
 * @cssprop {<color>} --turn-tile-circle - The fifth face, in a custom game.
 * @cssprop {<color>} --turn-tile-diamond - The sixth face, in a custom game.
 * @cssprop {<color>} --turn-tile-mark - The arrow on each tile.
 * @cssprop {<color>} --turn-well - The tray behind the tiles.
 * @cssprop {<color>} --turn-surface - The cards, the bar and the HUD's panel.
 * @cssprop {<color>} --turn-control - Buttons.
 * @cssprop {<color>} --turn-raised - Buttons under the pointer, the card's border and the meter's track.
 * @cssprop {<color>} --turn-text - Figures, headlines and the focus ring.
 * @cssprop {<color>} --turn-muted - Labels.
 * @cssprop {<color>} --turn-accent - The card's button and the banner.
 * @cssprop {<color>} --turn-on-accent - Text on the accent colour.
 * @cssprop {<color>} --turn-meter - The HUD's meter, and the tile chosen for a swap.
 * @cssprop --turn-font - The font family of all text but the floating points.
 */
export class TurnBoard extends BaseBoard {
  /**
   * A name under which the page's `localStorage` keeps the game, the best score, the stars and a Daily's streak. Left
   * out, nothing is stored.
   * An empty one is `default`.
   */
  @property({ reflect: true }) persist?: string;
  /**
   * The page's own tile art: an object, or its JSON, with an image's URL for any of `up`, `right`, `down`, `left`,
   * `circle` and `diamond`. If one fails to load, its face keeps the standard art and `turn-error` fires.
   */
  @property() images?: TurnImages | string;

  readonly #standalone = new Standalone(this);

  constructor() {
    super(eager(feedback));
  }

  /** With `persist`, the best score in this game's mode, with no undo or hint. Stages and puzzles have none. */
  get best(): number | undefined {
    return this.#standalone.best;
  }

  /** With `persist`, the days in a row on which the Daily was finished. It stands until today has been missed. */
  get streak(): number {
    return this.#standalone.streak;
  }
}
