import { html, nothing } from 'lit';
import type { AppElement } from '../../../../app/element.ts';
import { SearchTask } from '../../../../app/kit/tasks.ts';
import { msg, plural } from '../../../../app/text.ts';
import { renderStars } from '../../elements/stars.ts';
import { searchEngine } from '../../engine/index.ts';
import { matchingMoves, type State, start } from '../../rules/index.ts';
import { isWon } from '../../rules/modes.ts';
import { type Puzzle, puzzles, puzzleWith, starsFor } from '../../search/puzzles/packs.ts';
import { formatPar, formatTurns } from '../counts.ts';
import { lessonOf } from '../data-texts.ts';
import type { ModeAdditions, ModeController } from '../mode-additions.ts';
import type { TurnApp } from '../turn-app.ts';
import { earnsStars, playPuzzle } from './progress.ts';
import { PuzzleSheet } from './puzzle-sheet.ts';

function describeTurns(count: number, par?: number): string {
  if (count === par)
    return plural(msg('{count} turn, the fewest possible | {count} turns, the fewest possible'), { count });
  return par ? `${formatTurns(count)} · ${formatPar(par)}` : formatTurns(count);
}

/** A puzzle's par and lesson, a warning when it can no longer be solved, and its stars. */
export class PuzzleController implements ModeController {
  /** The par of a board that is in no pack. */
  readonly #ownPar: SearchTask<[board?: string], number | undefined>;
  readonly #isDeadEnd: SearchTask<[State?], boolean>;

  constructor(
    private readonly turn: TurnApp,
    screen: AppElement,
  ) {
    const { board } = turn.session;
    this.#ownPar = new SearchTask(screen, {
      args: () => [this.#state && board.setup?.board],
      task: async ([position], { signal }) => {
        if (!position || !board.setup || puzzleWith(position)) return undefined;
        const verdict = await searchEngine.ask('solve', start(board.setup), signal);
        return verdict.kind === 'solved' ? verdict.moves.length : undefined;
      },
    });
    this.#isDeadEnd = new SearchTask(screen, {
      args: () => [this.#state],
      task: async ([state], { signal }) =>
        state !== undefined &&
        !state.over &&
        (await searchEngine.ask('solve', state, signal)).kind === 'unsolvable',
    });
  }

  /** The position on the board, if it is a puzzle's. */
  get #state(): State | undefined {
    const { state } = this.turn.session.board;
    return state?.mode === 'puzzle' ? state : undefined;
  }

  additions(): ModeAdditions {
    const state = this.#state;
    if (!state) return {};
    const puzzle = puzzleWith(this.turn.session.board.setup?.board);
    const par = puzzle?.par ?? this.#ownPar.result;
    if (state.over) return { par, ...(isWon(state) && this.#victory(state.turns, par, puzzle)) };
    // The very first puzzle points at its one move.
    const [move] = puzzle === puzzles[0] && state.turns === 0 ? matchingMoves(state) : [];
    return { par, line: this.#line(state, puzzle), marks: move ? { [move]: msg('Tap') } : undefined };
  }

  #line(state: State, puzzle?: Puzzle): unknown {
    if (!this.#isDeadEnd.result)
      return (puzzle && lessonOf(puzzle)) ?? msg('Clear every tile. Misses lock nothing.');
    const warning = state.turns
      ? msg('This can no longer be solved. Undo, or restart.')
      : msg('This board has no solution.');
    return html`<b class="warning" role="alert">${warning}</b>`;
  }

  #victory(turns: number, par?: number, puzzle?: Puzzle): ModeAdditions {
    const next = puzzle && puzzles[puzzles.indexOf(puzzle) + 1];
    const save = this.turn.session.autosave.current;
    const stars = par ? renderStars(starsFor(turns, par)) : nothing;
    const verdict = html`${save && earnsStars(save) ? stars : html`<p>${msg('A puzzle taken over earns no stars.')}</p>`}
      <p>${describeTurns(turns, par)}</p>`;
    const mainButton = next
      ? { label: msg('Next puzzle'), run: () => playPuzzle(this.turn, next) }
      : { label: msg('All puzzles'), run: () => PuzzleSheet.open(this.turn) };
    return { verdict, mainButton };
  }
}
