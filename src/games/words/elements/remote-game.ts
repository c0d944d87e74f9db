import type { PropertyValues } from 'lit';
import { causeOf, codedError, type Text } from '../../../core/coded-message.ts';
import { messageOf, quote } from '../../../core/error-messages.ts';
import { emit } from '../../../ui/element.ts';
import { isLostTurn, isRuling, isShownTurn } from '../rules/challenge.ts';
import { ACCEPT, CHALLENGE, judgedChallenge, type Move, RESIGN } from '../rules/parse-move.ts';
import { isOwnTurn, type Turn, type View } from '../rules/state.ts';
import { checkMove, readMove } from '../view/check-move.ts';
import type { WordsAttributes } from './attributes.ts';
import type { GameChange, GameSource } from './game-source.ts';
import type { LexiconLoader } from './lexicon-loader.ts';
import { readView } from './read-view.ts';

/** How long the player's move is not submitted again, which gives the page time to set `pending`. */
const REPEAT_MS = 1000;

/** Each is called with no error if the check passed. */
interface RemoteGameListener {
  propertyChecked(name: string, error?: string): void;
  moveChecked(error?: Text): void;
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Whether `after` is the same game from the same seat, with any number of further moves. */
function isContinuation(before: View, after: View): boolean {
  const setupOf = (view: View): unknown => [
    view.seat,
    view.tiles,
    view.layout,
    view.rackSize,
    view.players.length,
  ];
  // Racks and exchanged tiles are not compared, since the end of the game reveals them.
  const publicPart = ({ type, seat, tiles, total }: Turn): unknown => [type, seat, tiles, total];
  const earlier = after.log.slice(0, before.log.length);
  return (
    isSame(setupOf(before), setupOf(after)) && isSame(before.log.map(publicPart), earlier.map(publicPart))
  );
}

/** The latest move, as a record has it. Only an acceptance shows no turn. */
function lastMoveOf(turns: readonly Turn[], view: View): string {
  const last = turns.at(-1);
  if (!last) return ACCEPT;
  if (isRuling(last)) return judgedChallenge(last.type === 'withdrawn');
  return isLostTurn(view, last) ? judgedChallenge(false) : last.move;
}

/** What happened between two views from `readView`, if they differ. */
function changeBetween(before: View | undefined, after: View): GameChange | undefined {
  if (isSame(before, after)) return undefined;
  if (!before || !isContinuation(before, after)) return { cause: 'load', events: [], isNewGame: true };
  const events = after.log.slice(before.log.length);
  const turns = events.filter(isShownTurn);
  if (turns.length > 0 || (before.challengeable && !after.challengeable))
    return { cause: 'move', move: lastMoveOf(turns, after), events, turns };
  // The tiles were dealt, or only a name changed.
  return { cause: 'load', events, turns, isSamePosition: before.rack === after.rack };
}

const hasNoMoreMoves = ({ over, resigned, seat = -1 }: View): boolean => over || resigned[seat] === true;

const mayChallenge = ({ challengeable, seat, toPlay }: View): boolean =>
  challengeable === true && seat === toPlay;

/** The move to show for `pending`, if there is one. Throws an Error if it cannot be this seat's. */
function readPending(view: View, text: unknown): Move | undefined {
  if (typeof text !== 'string') throw new Error(`It must be text, not ${quote(text)}.`);
  if (hasNoMoreMoves(view)) return undefined;
  // After a reload, the view may already have the move.
  if ([CHALLENGE, ACCEPT].includes(text) && !mayChallenge(view)) return undefined;
  const isMade =
    view.log.findLast(({ seat, type }) => seat === view.seat && type !== 'challenge')?.move === text;
  if (isMade && (view.seat !== view.toPlay || !text.startsWith('-'))) return undefined;
  return readMove(view, text);
}

/** A game that is held elsewhere. The page sets one seat's view as `remote`, and gets that seat's moves as events. */
export class RemoteGame implements GameSource {
  readonly isRemote = true;
  readonly isThinking = false;
  readonly isFindingHint = false;
  readonly awaitsHandOver = false;
  view: View | undefined;
  isSending = false;
  /** The move in `pending`, until a view has it. */
  pendingMove?: Move;
  /** Unlike `pendingMove`, it outlasts a view that has the move which the resignation followed. */
  #isResigning = false;
  #lastInput?: { move: string; time: number };

  constructor(
    private readonly board: WordsAttributes,
    private readonly lexicons: LexiconLoader,
    private readonly listener: RemoteGameListener,
  ) {}

  get isWatching(): boolean {
    return this.board.readonly || this.view?.seat === undefined;
  }

  /** A finished game still takes input, for its end-of-game card. */
  get acceptsInput(): boolean {
    const { view } = this;
    if (!view || this.isWatching) return false;
    return view.over || !(this.isSending || hasNoMoreMoves(view));
  }

  get looksDisabled(): boolean {
    return !this.acceptsInput;
  }

  get canResign(): boolean {
    const { view } = this;
    return view !== undefined && !this.isWatching && !hasNoMoreMoves(view) && !this.#isResigning;
  }

  /** Reads `remote` and `pending`. Call before each update. */
  readChanges(changed: PropertyValues): GameChange | undefined {
    const change = changed.has('remote') ? this.#check('remote', () => this.#updateView()) : undefined;
    if (changed.has('pending') || change?.isNewGame || (changed.has('remote') && !this.view))
      this.#check('pending', () => this.#updatePending());
    return change;
  }

  play(move: string): Promise<boolean> {
    return this.#submit(move, () => true);
  }

  playFromInput(move: string): Promise<boolean> {
    const last = this.#lastInput;
    if (last?.move === move && performance.now() - last.time < REPEAT_MS) return Promise.resolve(false);
    this.#lastInput = { move, time: performance.now() };
    const seen = this.view?.turn;
    return this.#submit(move, ({ turn }) =>
      move === RESIGN ? this.canResign : turn === seen && !this.isSending,
    );
  }

  enqueue(act: () => void): void {
    queueMicrotask(act);
  }

  #check<Result>(property: string, read: () => Result): Result | undefined {
    try {
      const result = read();
      this.listener.propertyChecked(property);
      return result;
    } catch (error) {
      this.listener.propertyChecked(property, `${property} was refused. ${messageOf(error)}`);
      return undefined;
    }
  }

  #updateView(): GameChange | undefined {
    const { remote } = this.board;
    const view = remote == null ? undefined : readView(remote);
    const change = view && changeBetween(this.view, view);
    if (view && !change) return undefined;
    const hasAnswered = this.view && view && mayChallenge(this.view) && !mayChallenge(view);
    this.view = view;
    const hasMoved =
      hasAnswered || change?.turns?.some(({ seat, type }) => seat === view?.seat && isOwnTurn(type));
    if (!view || view.over || change?.isNewGame || hasMoved) {
      this.pendingMove = undefined;
      this.#lastInput = undefined;
    }
    return change;
  }

  #updatePending(): void {
    const { view } = this;
    const { pending } = this.board;
    const isSet = view !== undefined && pending != null && pending !== '';
    this.pendingMove = isSet ? readPending(view, pending) : undefined;
    this.isSending = isSet;
    this.#isResigning = this.pendingMove?.type === 'resign';
    this.#lastInput = undefined;
  }

  /** If the board lacks the game's word list, the words are left for the server to check. */
  async #submit(text: string, isStillWanted: (view: View) => boolean): Promise<boolean> {
    const { board } = this;
    await this.lexicons.load(this.view);
    // A listener to the move before may just have set `pending`.
    if (board.isUpdatePending) await board.updateComplete;
    const { view } = this;
    if (!view || !isStillWanted(view)) return false;
    try {
      const mayFollow = this.canResign && text.trim().toLowerCase() === RESIGN;
      if (this.isSending && !mayFollow) throw codedError('move-pending', 'Another move is on its way.');
      const move = checkMove(view, text, this.lexicons.find(view));
      this.listener.moveChecked();
      emit(board, 'words-submit', { move, turn: view.turn });
      return true;
    } catch (error) {
      this.listener.moveChecked(causeOf(error));
      return false;
    }
  }
}
