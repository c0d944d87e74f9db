import type { ReactiveControllerHost } from 'lit';
import type { State } from '../rules/state.ts';
import type { TileTracker } from '../view/animator.ts';
import type { Say } from '../view/english.ts';
import type { Moment } from './feedback.ts';
import type { Game } from './game.ts';
import type { TurnRenderer } from './renderer.ts';
import { DOUBLE_TAP_MS, type Intent, readDrag, readTap } from './input.ts';

export interface InputTargets {
  host: ReactiveControllerHost;
  game: Game;
  renderer: TurnRenderer;
  announce(...phrase: Parameters<Say>): void;
  feel(moment: Moment): void;
}

/** Carries out a player's taps and drags. */
export class PlayerInput {
  /** The first tile of a swap. */
  selected?: number;
  readonly #targets: InputTargets;
  #waryUntil = 0;

  constructor(targets: InputTargets) {
    this.#targets = targets;
  }

  tap(cell: number): void {
    this.#enqueue((state, tracker) => readTap(state, cell, this.selected, tracker));
  }

  drag(from: number, to: number): void {
    this.#enqueue((state, tracker) => readDrag(state, from, to, tracker));
  }

  /** A button over the board has gone. If it was tapped twice, the second tap must not cost a miss. */
  expectDoubleTap(): void {
    this.#waryUntil = performance.now() + DOUBLE_TAP_MS;
  }

  /** Input is judged once the moves before it have been answered, but by what was on screen when it came. */
  #enqueue(read: (state: State, tracker: TileTracker | undefined) => Intent): void {
    const { game, renderer } = this.#targets;
    // The board on screen is about to be replaced, so the tap was not meant for the game it would reach.
    if (game.loading) return;
    const time = performance.now();
    const inPlace: TileTracker | undefined = time < this.#waryUntil ? (cell) => cell : undefined;
    void game.play((state) => this.#carryOut(read(state, renderer.trackerAt(time) ?? inPlace)));
  }

  #carryOut(intent: Intent): { move: string } | undefined {
    const { host, renderer, announce, feel } = this.#targets;
    renderer.skip();
    const selected = intent.type === 'select' ? intent.cell : undefined;
    if (selected !== this.selected) host.requestUpdate();
    this.selected = selected;
    if (intent.type === 'select') feel(intent);
    if (intent.type === 'refuse') {
      for (const cell of intent.cells) renderer.shake(cell);
      feel(intent);
      announce(...intent.reason);
    }
    if (intent.type !== 'play') return undefined;
    if (intent.cells.length === 1) renderer.turnEarly(intent.cells[0]);
    return intent;
  }
}
