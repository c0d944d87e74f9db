import { searchEngine } from '../engine/index.ts';
import { apply } from '../rules/apply.ts';
import { PASS } from '../rules/parse-move.ts';
import type { State } from '../rules/state.ts';
import { viewFor } from '../rules/view.ts';
import { readMove } from '../view/check-move.ts';
import type { Opponent } from './computer-player.ts';
import { type Game, isComputersTurn } from './game.ts';
import type { Desk } from './move-draft.ts';
import type { Reactions } from './reactions.ts';
import type { Seating } from './seating.ts';
import type { WaitingMoves } from './waiting-moves.ts';
import type { WordList } from './word-list.ts';

export interface CommandParts {
  game: Game;
  words: WordList;
  opponent: Opponent;
  waiting: WaitingMoves;
  seating: Seating;
  desk: Desk;
  reactions: Reactions;
}

/** Shows a move on the desk without making it. Throws an Error if it cannot be shown. */
export function showMove(desk: Desk, text: string): void {
  if (!desk.view) throw new Error('No game is in progress.');
  const move = readMove(desk.view, text);
  if (move.type === 'resign') throw new Error('A resignation has no tiles to show.');
  if (move.type === 'play') desk.layPlay(move.tiles);
  else if (move.type === 'exchange') desk.startExchange(move.tiles);
  else desk.recall();
}

/** What a board can be asked to do to its own game. */
export class Commands {
  readonly #parts: CommandParts;

  constructor(parts: CommandParts) {
    this.#parts = parts;
  }

  /** The computer's moves are taken back with the person's before them, so there must be one of those. */
  get canUndo(): boolean {
    const { game, seating } = this.#parts;
    const { state } = game;
    if (!state || !game.canUndo) return false;
    if (state.turn === 0 || seating.isWatching(state)) return true;
    return state.log.some(({ seat, type }) => type !== 'leftovers' && !state.players[seat]?.level);
  }

  /** On the computer's turn, the move waits for the computer's, and so does any that is asked for meanwhile. */
  async play(move: string): Promise<boolean> {
    const { game, opponent, waiting } = this.#parts;
    const checkAfterWaiting = (state: State): { move: string } => {
      if (opponent.owns(state)) throw new Error('It is the computer’s turn.');
      return this.#check(state, move);
    };
    let later: Promise<boolean> | undefined;
    const played = await this.#withList(() =>
      game.play((state) => {
        if (waiting.isEmpty && !opponent.owns(state)) return this.#check(state, move);
        later = waiting.add(() => game.play(checkAfterWaiting));
        return undefined;
      }),
    );
    return later ?? played;
  }

  playNow(move: string): Promise<boolean> {
    const { game } = this.#parts;
    const seen = game.state;
    return this.#withList(() =>
      game.play((state) => (state === seen ? this.#check(state, move) : undefined)),
    );
  }

  /** The steps are queued together, so that the computer cannot move between them. */
  async undo(): Promise<boolean> {
    const { game, seating } = this.#parts;
    let hasStepped = false;
    const first = game.undo(() => {
      hasStepped = this.canUndo;
      return hasStepped;
    });
    const goesOn = (): boolean =>
      hasStepped && isComputersTurn(game.state) && !seating.isWatching(game.state);
    // A person who has resigned may be any number of moves back.
    const rest = Array.from({ length: (game.record?.moves.length ?? 0) + 3 }, () => game.undo(goesOn));
    await Promise.all(rest);
    return first;
  }

  hint(): Promise<{ move: string } | undefined> {
    const { game, words, seating } = this.#parts;
    const isOpen = (state: State): boolean => !state.over && seating.viewOf(state).seat === state.toPlay;
    return game.search(async (state, signal) => {
      if (!isOpen(state)) return undefined;
      await words.load();
      const question = { view: viewFor(state, state.toPlay), lexicon: words.require(state) };
      const { move } = await searchEngine.ask('hint', question, signal);
      await game.markAssisted(state);
      signal.throwIfAborted();
      this.#showHint(move);
      return { move };
    });
  }

  #showHint(move: string): void {
    const { desk, reactions } = this.#parts;
    showMove(desk, move);
    if (move === PASS) reactions.remark(['hintPass']);
    else if (move.startsWith(PASS))
      reactions.remark(['hintExchange', { tiles: [...move.slice(1)].join(' ') }]);
  }

  #withList(command: () => Promise<boolean>): Promise<boolean> {
    const { game, words } = this.#parts;
    game.enqueue(() => words.load());
    return command();
  }

  /** The engine checks no words, so that is done here. A pass or an imported move needs no list. */
  #check(state: State, move: string): { move: string } {
    const { words } = this.#parts;
    const outcome = apply(state, move, state.script ? undefined : words.find(state));
    if (!outcome.ok) throw new Error(outcome.reason);
    if (!state.script && outcome.events[0]?.type === 'play') words.require(state);
    return { move };
  }
}
