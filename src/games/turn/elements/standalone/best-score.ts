import { html } from 'lit';
import { digest } from '../../../../ui/board-storage.ts';
import { changesGame } from '../../../../ui/game-controller.ts';
import { hasHud } from '../../../../ui/hud-connection.ts';
import type { Setup, State } from '../../rules/state.ts';
import { BEST_PASSED } from '../board-interface.ts';
import type { Additions, Cause, Context } from './context.ts';

/** A game is compared only with those that have the same options and given tiles. Stages and puzzles have stars instead. */
function resultIdOf(
  { mode, rows, columns, faces, action, locks }: State,
  { board, supply }: Setup,
): string | undefined {
  if (mode === 'journey' || mode === 'puzzle') return undefined;
  const options = mode === 'custom' ? [rows, columns, faces, action, locks] : [];
  const givenTiles = board || supply ? [digest([board, supply].join())] : [];
  return [mode, ...options, ...givenTiles].join(' ');
}

/** With `persist`, keeps each mode's best score without an undo or a hint. */
export class BestScore {
  /** The best score of the other games. There is none if this game held the record when it loaded. */
  toBeat?: number;
  #isPassed = false;

  constructor(private readonly context: Context) {
    context.board.addEventListener('turn-tally', () => this.#onTally());
  }

  get value(): number | undefined {
    const { storage } = this.context;
    const id = this.#resultId;
    return id && storage.name ? storage.results[id] : undefined;
  }

  onChange(cause: Cause): void {
    const { board, storage } = this.context;
    const id = this.#resultId;
    if (id && cause === 'move' && !board.assisted && board.score > 0) storage.raiseResult(id, board.score);
    if (!changesGame(cause)) return;
    const best = this.value ?? 0;
    this.toBeat = best > board.score ? best : undefined;
    this.#isPassed = false;
  }

  additions(): Additions {
    const { say } = this.context;
    if (!this.toBeat) return {};
    const line = this.#isPassed ? say('newBest') : say('bestScore', { score: this.toBeat });
    return { line, ending: html`<p part="best">${line}</p>` };
  }

  get #resultId(): string | undefined {
    const { state, setup } = this.context.board;
    return state && setup && resultIdOf(state, setup);
  }

  /** The best is passed when the score on screen passes it, in the middle of a cascade. */
  #onTally(): void {
    const { board } = this.context;
    if (this.#isPassed || !this.toBeat || board.assisted || (board.tally?.score ?? 0) <= this.toBeat) return;
    this.#isPassed = true;
    board.requestUpdate();
    // A HUD does this itself.
    if (!hasHud(board, 'turn-hud')) board.dispatchEvent(new Event(BEST_PASSED));
  }
}
