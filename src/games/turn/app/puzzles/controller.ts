import { html, nothing } from 'lit';
import type { Services } from '../../../../app/app.ts';
import { counted } from '../../../../app/kit/format.ts';
import { matchingMoves, type State, start } from '../../rules/index.ts';
import { isWon } from '../../rules/modes.ts';
import { type Puzzle, puzzles, searchEngine } from '../../workshop.ts';
import { type Companion, type Notes, whenFound } from '../mode-controller.ts';
import { playPuzzle } from './open-puzzle.ts';
import { puzzleWith, starsFor } from './progress.ts';
import { PuzzleSheet } from './puzzle-sheet.ts';
import { renderStars } from './stars.ts';

/** A puzzle's par and lesson, a word when it can no longer be solved, and its stars. */
export class PuzzleCompanion implements Companion {
  readonly #services: Services;
  /** Left out for a board that is in no pack. */
  readonly #puzzle?: Puzzle;
  #par?: number;
  /** The last position that was proved to have no solution. */
  #deadEnd?: State;
  #check?: AbortController;

  constructor(services: Services, signal: AbortSignal) {
    this.#services = services;
    const { board } = services.session;
    this.#puzzle = puzzleWith(board.setup?.board);
    this.#par = this.#puzzle?.par;
    if (board.setup && !this.#puzzle) {
      whenFound(searchEngine.ask('solve', start(board.setup), signal), (verdict) => {
        if (verdict.kind === 'solved') this.#par = verdict.moves.length;
        services.refresh();
      });
    }
    this.#checkPosition();
    board.addEventListener('turn-change', () => this.#checkPosition(), { signal });
    signal.addEventListener('abort', () => this.#check?.abort());
  }

  notes(): Notes {
    const { state } = this.#services.session.board;
    if (!state) return {};
    if (state.over) return { par: this.#par, ...(isWon(state) && this.#victory(state.turns)) };
    // The very first puzzle points at its one move.
    const [move] = this.#puzzle === puzzles[0] && state.turns === 0 ? matchingMoves(state) : [];
    return { par: this.#par, line: this.#line(state), marks: move ? { [move]: 'Tap' } : undefined };
  }

  #checkPosition(): void {
    const { state } = this.#services.session.board;
    this.#check?.abort();
    this.#check = new AbortController();
    if (state?.mode !== 'puzzle' || state.over) return;
    whenFound(searchEngine.ask('solve', state, this.#check.signal), (verdict) => {
      this.#deadEnd = verdict.kind === 'unsolvable' ? state : undefined;
      this.#services.refresh();
    });
  }

  #line(state: State): unknown {
    if (state !== this.#deadEnd) return this.#puzzle?.lesson ?? 'Clear every tile. Misses lock nothing.';
    const warning = state.turns
      ? 'This can no longer be solved. Undo, or restart.'
      : 'This board has no solution.';
    return html`<b class="warning" role="alert">${warning}</b>`;
  }

  #victory(turns: number): Notes {
    const par = this.#par;
    const next = this.#puzzle && puzzles[puzzles.indexOf(this.#puzzle) + 1];
    const verdict = html`${par ? renderStars(starsFor(turns, par)) : nothing}
      <p>${counted(turns, 'turn')}${par && (turns === par ? ', the fewest possible' : ` · par ${par}`)}</p>`;
    const lead = next
      ? { label: 'Next puzzle', run: () => playPuzzle(this.#services, next) }
      : { label: 'All puzzles', run: () => new PuzzleSheet(this.#services).open() };
    return { verdict, lead };
  }
}
