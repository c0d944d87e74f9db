import { LEAST_TO_EXCHANGE } from '../rules/apply.ts';
import { PASS, RESIGN } from '../rules/parse-move.ts';
import type { Turn } from '../rules/state.ts';
import type { Say, Saying } from '../view/english.ts';
import { spellTiles } from '../view/speech.ts';
import type { WordsBoard } from './board.ts';
import type { Commands } from './commands.ts';
import type { Desk } from './desk.ts';
import type { Seating } from './seating.ts';

/** What lies over the table, awaiting an answer. */
export type Card = 'menu' | 'pass' | 'resign' | 'restart';

export interface ActionParts {
  board: WordsBoard;
  desk: Desk;
  commands: Commands;
  seating: Seating;
  refuse(reason: Saying): void;
  say: Say;
  speak(text: string): void;
}

/** What the board's buttons do. */
export class Actions {
  card?: Card;
  /** Whether the ending's card has been put aside, to look at the board. */
  hidesEnding = false;
  readonly #parts: ActionParts;

  constructor(parts: ActionParts) {
    this.#parts = parts;
  }

  get isMyTurn(): boolean {
    const { view } = this.#parts.desk;
    return view !== undefined && !view.over && view.seat === view.toPlay;
  }

  /** A question about the last position lapses with it. The menu stays open through the computer's reply. */
  follow(turn: Turn | undefined): void {
    if (!turn || this.card === 'pass' || this.card === 'resign') this.card = undefined;
    this.hidesEnding = false;
  }

  open(card?: Card): void {
    this.card = card;
    this.#parts.board.requestUpdate();
  }

  showEnding(shows: boolean): void {
    this.hidesEnding = !shows;
    this.#parts.board.requestUpdate();
  }

  /** Plays the tiles that are laid, or makes the exchange. A refusal leaves them where they are. */
  submit(): void {
    const { desk, commands, refuse } = this.#parts;
    if (desk.exchanging) {
      this.#exchange();
      return;
    }
    const { play, fault } = desk.verdict ?? {};
    if (fault) refuse(fault);
    else if (play && this.isMyTurn) void commands.playNow(play.move);
    else if (play) refuse(['faultTurn']);
    // The second tap of a double tap finds the turn gone, and is no mistake.
    else if (this.isMyTurn) refuse(['faultEmpty']);
  }

  startExchange(): void {
    const { desk, refuse, say, speak } = this.#parts;
    if ((desk.view?.inBag ?? 0) < LEAST_TO_EXCHANGE) {
      refuse(['faultBag', { count: LEAST_TO_EXCHANGE }]);
      return;
    }
    desk.startExchange();
    speak(say('chooseExchange'));
  }

  /** Shows the next person's tiles. */
  reveal(): void {
    const { board, seating, say, speak } = this.#parts;
    if (!board.state) return;
    seating.reveal(board.state);
    speak(say('saidRack', { tiles: spellTiles(say, seating.viewOf(board.state).rack) }));
  }

  /** Asks first, unless there is nothing to lose. */
  restart(): void {
    const { board, desk } = this.#parts;
    if (desk.view?.over || desk.view?.turn === 0) void board.restart();
    else this.open('restart');
  }

  confirm(): void {
    const { board, commands } = this.#parts;
    const { card } = this;
    this.open();
    if (card === 'restart') void board.restart();
    else if (card && this.isMyTurn) void commands.playNow(card === 'pass' ? PASS : RESIGN);
  }

  #exchange(): void {
    const { desk, commands, refuse } = this.#parts;
    const tiles = desk.hand.filter(({ id }) => desk.raised.includes(id)).map(({ tile }) => tile);
    if (tiles.length === 0) refuse(['chooseExchange']);
    else if (tiles.length > (desk.view?.inBag ?? 0)) refuse(['faultBag', { count: tiles.length }]);
    else if (this.isMyTurn) void commands.playNow(`-${tiles.join('')}`);
    else refuse(['faultTurn']);
  }
}
