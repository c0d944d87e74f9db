import type { PropertyValues } from 'lit';
import { messageOf, quote } from '../../../core/messages.ts';
import { emit } from '../../../ui/element.ts';
import type { Move } from '../rules/parse-move.ts';
import type { View } from '../rules/state.ts';
import { checkMove, readMove } from '../view/check-move.ts';
import type { WordsBoard } from './board.ts';
import type { News, Source } from './game-source.ts';
import { newsBetween } from './news-between.ts';
import { readView } from './read-view.ts';
import type { WordList } from './word-list.ts';

/** How long a page has to set `pending` before the same move counts as another try. */
const REPEAT_MS = 1000;

export interface RemoteParts {
  board: WordsBoard;
  words: WordList;
  /** Without a message, that property is right again. */
  report(property: string, message?: string): void;
  /** Without a refusal, a move was taken. */
  answer(refusal?: string): void;
}

const isOut = ({ over, resigned, seat = -1 }: View): boolean => over || resigned[seat] === true;

/** What there is to show of a pending move. Throws an Error if it cannot be this seat's. */
function readPending(view: View, text: unknown): Move | undefined {
  if (typeof text !== 'string') throw new Error(`It must be text, not ${quote(text)}.`);
  if (isOut(view)) return undefined;
  // After a reload, the view may already have the move.
  const isMade = view.log.findLast(({ seat }) => seat === view.seat)?.move === text;
  if (isMade && (view.seat !== view.toPlay || !text.startsWith('-'))) return undefined;
  return readMove(view, text);
}

/** A game that is held elsewhere. The page gives one seat's view of it, and is told of that seat's moves. */
export class RemoteSource implements Source {
  readonly isRemote = true;
  readonly isThinking = false;
  readonly awaitsHandOver = false;
  view: View | undefined;
  isSending = false;
  /** The pending move, until a view has it. */
  sent?: Move;
  readonly #parts: RemoteParts;
  #lastTry?: { move: string; at: number };

  constructor(parts: RemoteParts) {
    this.#parts = parts;
  }

  get isWatching(): boolean {
    return this.#parts.board.readonly || this.view?.seat === undefined;
  }

  get isOpen(): boolean {
    const { view } = this;
    return view !== undefined && !this.isWatching && (view.over || !(this.isSending || isOut(view)));
  }

  /** Takes up `remote` and `pending`. Call before each update. */
  follow(changed: PropertyValues): News | undefined {
    const news = changed.has('remote') ? this.#checked('remote', () => this.#takeView()) : undefined;
    if (changed.has('pending') || news?.isNewGame || (changed.has('remote') && !this.view))
      this.#checked('pending', () => this.#takePending());
    return news;
  }

  play(move: string): Promise<boolean> {
    return this.#submit(move, () => true);
  }

  playNow(move: string): Promise<boolean> {
    const last = this.#lastTry;
    if (last?.move === move && performance.now() - last.at < REPEAT_MS) return Promise.resolve(false);
    this.#lastTry = { move, at: performance.now() };
    const seen = this.view?.turn;
    return this.#submit(move, ({ turn }) => turn === seen && !this.isSending);
  }

  inTurn(act: () => void): void {
    queueMicrotask(act);
  }

  #checked<Result>(property: string, take: () => Result): Result | undefined {
    try {
      const result = take();
      this.#parts.report(property);
      return result;
    } catch (error) {
      this.#parts.report(property, `${property} was refused. ${messageOf(error)}`);
      return undefined;
    }
  }

  #takeView(): News | undefined {
    const { remote } = this.#parts.board;
    const view = remote == null ? undefined : readView(remote);
    const news = view && newsBetween(this.view, view);
    if (view && !news) return undefined;
    this.view = view;
    const hasMoved = news?.turns?.some(({ seat }) => seat === view?.seat);
    if (!view || view.over || news?.isNewGame || hasMoved) {
      this.sent = undefined;
      this.#lastTry = undefined;
    }
    return news;
  }

  #takePending(): void {
    const { view } = this;
    const { pending } = this.#parts.board;
    const isSet = view !== undefined && pending != null && pending !== '';
    this.sent = isSet ? readPending(view, pending) : undefined;
    this.isSending = isSet;
    this.#lastTry = undefined;
  }

  /** Without the word list, the words are left for the game's holder to check. */
  async #submit(text: string, isWanted: (view: View) => boolean): Promise<boolean> {
    const { board, words, answer } = this.#parts;
    await words.load();
    // A listener to the move before may just have set `pending`.
    if (board.isUpdatePending) await board.updateComplete;
    const { view } = this;
    if (!view || !isWanted(view)) return false;
    try {
      if (this.isSending) throw new Error('Another move is on its way.');
      const move = checkMove(view, text, words.find(view));
      answer();
      emit(board, 'words-submit', { move, turn: view.turn });
      return true;
    } catch (error) {
      answer(messageOf(error));
      return false;
    }
  }
}
