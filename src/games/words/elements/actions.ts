import { LEAST_TO_EXCHANGE } from '../rules/apply.ts';
import { PASS, RESIGN } from '../rules/parse-move.ts';
import { spellTiles } from '../view/descriptions.ts';
import type { Message, Say } from '../view/english.ts';
import type { WordsBoard } from './board.ts';
import type { Source } from './game-source.ts';
import type { LocalSource } from './local-game.ts';
import type { Desk } from './move-draft.ts';

/** What lies over the table, awaiting an answer. */
export type Card = 'menu' | 'pass' | 'resign' | 'restart';

export interface ActionParts {
  board: WordsBoard;
  desk: Desk;
  source(): Source;
  local: LocalSource;
  refuse(reason: Message): void;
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

  /** A remote game can be resigned while another seat is to move. */
  get canResign(): boolean {
    const { desk, source } = this.#parts;
    return source().isRemote ? source().isOpen && !desk.view?.over : this.isMyTurn;
  }

  /** A question about the last position lapses with it. The menu stays open through another player's move. */
  follow(isByMove: boolean): void {
    const { isRemote, view } = this.#parts.source();
    const lapses = this.card === 'pass' || (this.card === 'resign' && (!isRemote || view?.over));
    if (!isByMove || lapses) this.card = undefined;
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
    const { desk, source, refuse } = this.#parts;
    if (desk.exchanging) {
      this.#exchange();
      return;
    }
    const { play, fault } = desk.verdict ?? {};
    if (fault) refuse(fault);
    else if (play && this.isMyTurn) void source().playNow(play.move);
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
    const { local, say, speak } = this.#parts;
    local.reveal();
    if (local.view) speak(say('saidRack', { tiles: spellTiles(say, local.view.rack) }));
  }

  /** Asks first, unless there is nothing to lose. */
  restart(): void {
    const { board, desk } = this.#parts;
    if (desk.view?.over || desk.view?.turn === 0) void board.restart();
    else this.open('restart');
  }

  confirm(): void {
    const { board, source } = this.#parts;
    const { card } = this;
    this.open();
    if (card === 'restart') void board.restart();
    else if (card === 'pass' && this.isMyTurn) void source().playNow(PASS);
    else if (card === 'resign' && this.canResign) void source().playNow(RESIGN);
  }

  #exchange(): void {
    const { desk, source, refuse } = this.#parts;
    const tiles = desk.hand.filter(({ id }) => desk.raised.includes(id)).map(({ tile }) => tile);
    if (tiles.length === 0) refuse(['chooseExchange']);
    else if (tiles.length > (desk.view?.inBag ?? 0)) refuse(['faultBag', { count: tiles.length }]);
    else if (this.isMyTurn) void source().playNow(`-${tiles.join('')}`);
    else refuse(['faultTurn']);
  }
}
