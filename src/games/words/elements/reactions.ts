import { emit } from '../../../ui/element.ts';
import type { Message, Say } from '../view/english.ts';
import { formatHand, isLaid } from '../view/hand.ts';
import type { WordsBoard } from './board.ts';
import { giveFeedback } from './feedback.ts';
import type { Desk, Handling } from './move-draft.ts';
import { narrateHandling } from './narration.ts';
import type { Stage } from './renderer.ts';

export interface ReactionParts {
  board: WordsBoard;
  desk: Desk;
  stage: Stage;
  say: Say;
  speak(text: string): void;
}

/** How the board answers what the player does at the desk: by zooming, in sound and speech, and with an event. */
export class Reactions {
  readonly #parts: ReactionParts;
  /** The arrangement that the page last heard of, or that the game began with. */
  #reported = '';
  #hadLaid = false;

  constructor(parts: ReactionParts) {
    this.#parts = parts;
  }

  /** The game changed the desk. The player's work in progress keeps its zoom. */
  followed(isNewGame: boolean): void {
    const { desk, stage } = this.#parts;
    // Reporting a loaded game's first order would overwrite the one that the page has saved for it.
    if (isNewGame) this.#reported = formatHand(desk.hand);
    this.#hadLaid = desk.hand.some(isLaid);
    if (!this.#hadLaid && !stage.drag) stage.look();
  }

  handled(handling: Handling | undefined, isByTouch: boolean): void {
    const { board, desk, say, speak } = this.#parts;
    this.#zoom(handling, isByTouch);
    if (handling) {
      const news = narrateHandling(say, handling, desk);
      if (news) speak(news);
      giveFeedback({ type: handling.type === 'arrange' ? 'lay' : handling.type }, board);
    }
    board.requestUpdate();
    this.reportArrangement();
  }

  reportArrangement(): void {
    const { board, desk } = this.#parts;
    const arrangement = formatHand(desk.hand);
    if (arrangement === this.#reported) return;
    this.#reported = arrangement;
    emit(board, 'words-arrange', { arrangement });
  }

  remark(saying: Message, isRefusal = false): void {
    const { desk, say, speak } = this.#parts;
    desk.remark = { saying, isRefusal };
    speak(say(...saying));
  }

  readonly refuse = (reason: Message): void => {
    this.remark(reason, true);
    this.#parts.stage.shake();
    giveFeedback({ type: 'refuse' }, this.#parts.board);
  };

  /** In around a finger's first tile, along with the next ones, and out for a whole play or none. */
  #zoom(handling: Handling | undefined, isByTouch: boolean): void {
    const { desk, stage } = this.#parts;
    const hasLaid = desk.hand.some(isLaid);
    const cell = handling?.tile?.cell;
    if (cell === undefined) {
      if (handling?.type === 'lay' || (this.#hadLaid && !hasLaid)) stage.look();
    } else if (stage.isZoomed || (isByTouch && !this.#hadLaid)) {
      stage.look(cell);
    }
    this.#hadLaid = hasLaid;
  }
}
