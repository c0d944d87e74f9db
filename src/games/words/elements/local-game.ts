import type { PropertyValues } from 'lit';
import type { Text } from '../../../core/coded-message.ts';
import { errorFrom } from '../../../core/coded-message.ts';
import { reasonOf } from '../../../core/rules.ts';
import { type Change, GameController } from '../../../ui/game-controller.ts';
import { GameLoader } from '../../../ui/game-loader.ts';
import { engine, searchEngine } from '../engine/index.ts';
import { apply } from '../rules/apply.ts';
import { isShownTurn } from '../rules/challenge.ts';
import { CHALLENGE } from '../rules/parse-move.ts';
import { humanSeats } from '../rules/players.ts';
import type { Setup, State, Turn, View } from '../rules/state.ts';
import { viewFor } from '../rules/view.ts';
import { normaliseSeat, SETUP_ATTRIBUTES, type WordsAttributes } from './attributes.ts';
import { ComputerPlayer, isComputersTurn, WaitingMoves } from './computer-player.ts';
import { LocalClock } from './game-clock.ts';
import type { GameChange, GameSource } from './game-source.ts';
import type { LexiconLoader } from './lexicon-loader.ts';

interface LocalGameListener {
  /** False while a remote game is shown in this one's place. */
  isShown(): boolean;
  changed(change: GameChange): void;
  failed(message: Text): void;
  hintBegan(): void;
  hinted(move: string): void;
}

/** The game that a board holds itself: its loading, its commands, its computer players and whose rack it shows. */
export class LocalGame implements GameSource {
  readonly isRemote = false;
  readonly isSending = false;
  readonly game: GameController<Setup, State, Turn>;
  readonly loader: GameLoader<WordsAttributes, Setup, State, Turn>;
  readonly clock: LocalClock;
  readonly #computer: ComputerPlayer;
  readonly #waitingMoves: WaitingMoves;
  /** The properties that changed while a remote game was shown. */
  #deferredChanges: PropertyValues = new Map();
  /** Whether the person to move has asked for their rack since the position last changed. */
  #isRackRevealed = false;
  #hintsUnderWay = 0;
  #cached?: { state: State; view: View };

  constructor(
    private readonly board: WordsAttributes,
    private readonly lexicons: LexiconLoader,
    private readonly listener: LocalGameListener,
  ) {
    this.game = new GameController(engine, {
      changed: (change) => this.#onChange(change),
      failed: listener.failed,
      clock: () => undefined,
      clocks: () => this.clock.used,
    });
    this.loader = new GameLoader(board, this.game, SETUP_ATTRIBUTES);
    const isPlayable = (state: State): boolean =>
      listener.isShown() && !this.awaitsHandOver && lexicons.find(state) !== undefined;
    this.clock = new LocalClock(board, this.game, isPlayable);
    this.#computer = new ComputerPlayer(board, this.game, lexicons, {
      isShown: listener.isShown,
      checkMove: (state, move) => this.#checkMove(state, move),
    });
    this.#waitingMoves = new WaitingMoves(this.game);
  }

  get view(): View | undefined {
    const { state } = this.game;
    if (!state) return undefined;
    const seat = this.#shownSeat(state);
    if (this.#cached?.state !== state || this.#cached.view.seat !== seat)
      this.#cached = { state, view: viewFor(state, seat) };
    return this.#cached.view;
  }

  /** An imported game can only be watched. */
  get isWatching(): boolean {
    const { state } = this.game;
    return state !== undefined && (this.board.readonly || state.script !== undefined);
  }

  get acceptsInput(): boolean {
    return this.game.state !== undefined && !this.game.loading && !this.isWatching;
  }

  get looksDisabled(): boolean {
    return this.isWatching;
  }

  get isThinking(): boolean {
    return this.#computer.isToMove(this.game.state);
  }

  get isFindingHint(): boolean {
    return this.#hintsUnderWay > 0;
  }

  get canResign(): boolean {
    const { view } = this;
    return view !== undefined && !view.over && view.seat === view.toPlay;
  }

  get awaitsHandOver(): boolean {
    const { state } = this.game;
    if (!state || state.over || this.isWatching) return false;
    return humanSeats(state.players).includes(state.toPlay) && this.#shownSeat(state) === undefined;
  }

  /** The computer's moves are taken back together with the person's before them, so a person must have moved. */
  get canUndo(): boolean {
    const { state, canUndo } = this.game;
    if (!state || !canUndo) return false;
    if (state.turn === 0 || this.isWatching) return true;
    // Undo gives no time back, so the player would run out again at once.
    if (state.log.some(({ timedOut }) => timedOut)) return false;
    return state.log.some(({ seat, type }) => type !== 'leftovers' && !state.players[seat]?.level);
  }

  /** Call before each update. A game that is asked for while a remote one is shown loads once that has gone. */
  loadChanges(changed: PropertyValues): void {
    const changes: PropertyValues = new Map([...this.#deferredChanges, ...changed]);
    if (this.listener.isShown()) {
      this.#deferredChanges = new Map();
      this.loader.loadChanges(changes);
    } else {
      // The seed counts as changed, so that a board with no local game starts one later.
      this.#deferredChanges = changes.set('seed', undefined);
    }
  }

  enqueue(act: () => void): void {
    this.game.enqueue(act);
  }

  /** Resolves when no command, search or waiting move is left. */
  whenIdle(flush: () => void): Promise<void> {
    return this.#waitingMoves.whenIdle(flush);
  }

  revealRack(): void {
    this.#isRackRevealed ||= this.awaitsHandOver;
    this.board.requestUpdate();
  }

  /** On the computer's turn, the move waits for the computer's. So do any that are asked for after it. */
  async play(move: string): Promise<boolean> {
    const playAfterWaiting = (): Promise<boolean> =>
      this.game.play((state) => {
        if (this.#computer.isToMove(state)) throw new Error('It is the computer’s turn.');
        return this.#checkMove(state, move);
      });
    let playedLater: Promise<boolean> | undefined;
    this.#enqueueWordList();
    const played = await this.game.play((state) => {
      if (this.#waitingMoves.isEmpty && !this.#computer.isToMove(state)) return this.#checkMove(state, move);
      playedLater = this.#waitingMoves.add(playAfterWaiting);
      return undefined;
    });
    return playedLater ?? played;
  }

  playFromInput(move: string): Promise<boolean> {
    const seen = this.game.state;
    this.#enqueueWordList();
    return this.game.play((state) => (state === seen ? this.#checkMove(state, move) : undefined));
  }

  /** Undoes moves until it is a person's turn. The steps are queued together, so the computer cannot move between them. */
  async undo(): Promise<boolean> {
    const { game } = this;
    let hasStarted = false;
    const first = game.undo(() => {
      hasStarted = this.canUndo;
      return hasStarted;
    });
    const shouldContinue = (): boolean => hasStarted && isComputersTurn(game.state) && !this.isWatching;
    // A person who has resigned may be any number of moves back.
    const steps = (game.record?.moves.length ?? 0) + 3;
    await Promise.all(Array.from({ length: steps }, () => game.undo(shouldContinue)));
    return first;
  }

  hint(): Promise<{ move: string } | undefined> {
    return this.game.search(async (state, signal) => {
      // A hint is a listed word, which a game with challenges must not point out.
      if (state.over || state.challenge || this.#shownSeat(state) !== state.toPlay) return undefined;
      this.#hintsUnderWay++;
      this.listener.hintBegan();
      try {
        await this.lexicons.load(state);
        const question = { view: viewFor(state, state.toPlay), lexicon: this.lexicons.require(state) };
        const { move } = await searchEngine.ask('hint', question, signal);
        await this.game.markAssisted(state);
        signal.throwIfAborted();
        this.listener.hinted(move);
        return { move };
      } finally {
        this.#hintsUnderWay--;
        this.board.requestUpdate();
      }
    });
  }

  /** Drops any hint. The computer starts its own search again. */
  cancelSearches(): void {
    this.game.cancelSearches();
    this.#computer.searchAgain();
  }

  /** Call when what kept the computer from moving has gone. */
  wakeComputer(): void {
    this.#computer.searchAgain();
  }

  /** Call when the board switches to or from a remote game. */
  interrupt(): void {
    this.cancelSearches();
    this.#waitingMoves.cancel();
    this.#isRackRevealed = false;
  }

  /** Makes the commands that follow wait for the game's built-in word list. */
  #enqueueWordList(): void {
    this.game.enqueue(() => this.lexicons.load(this.game.state));
  }

  /** Whose rack is shown. When people share the device, none is until the next of them asks, even if the others have resigned. */
  #shownSeat(state: State): number | undefined {
    const chosen = this.board.readonly ? normaliseSeat(this.board.seat) : '';
    if (chosen && state.players[Number(chosen)]) return Number(chosen);
    if (chosen === 'turn' || state.script) return state.toPlay;
    const people = humanSeats(state.players);
    if (people.length < 2) return people[0];
    return this.#isRackRevealed ? state.toPlay : undefined;
  }

  /** The engine checks no words, so that is done here. Only a play or a challenge needs the list, and not in an imported game. */
  #checkMove(state: State, move: string): { move: string } {
    const outcome = apply(
      state,
      this.clock.stamp(state, move),
      state.script ? undefined : this.lexicons.find(state),
    );
    if (!outcome.ok) throw errorFrom(reasonOf(outcome));
    const needsList = outcome.events[0]?.type === 'play' || outcome.move.startsWith(CHALLENGE);
    if (needsList && !state.script) this.lexicons.require(state);
    return { move: outcome.move };
  }

  #onChange({ cause, step, kept }: Change<State, Turn>): void {
    const isSamePosition = kept || cause === 'pause';
    const isNewGame = !step && !isSamePosition;
    if (isNewGame || cause === 'undo') this.#waitingMoves.cancel();
    // Someone who has challenged or accepted a play may still be to move, and keeps the device.
    const movesAgain = cause === 'move' && !step.after.over && step.after.toPlay === step.before.toPlay;
    if (!isSamePosition && !movesAgain) this.#isRackRevealed = false;
    this.clock.onChange(isNewGame);
    if (!this.listener.isShown()) return;
    this.listener.changed({
      cause,
      move: step?.move,
      events: step?.events ?? [],
      turns: cause === 'undo' ? undefined : step?.events.filter(isShownTurn),
      mover: step?.before.toPlay,
      isNewGame,
      isSamePosition,
    });
  }
}
