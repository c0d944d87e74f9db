// The player's taps, drags and keyboard shortcuts.
import { emit } from '../../../ui/element.ts';
import { consumeKey, shortcutKey } from '../../../ui/keys.ts';
import { areNeighbours, formatCell, tileAt } from '../rules/grid.ts';
import { formatMove, hasMirror, type Move, makesMatch } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import { EMPTY, isLocked } from '../rules/tile.ts';
import type { TileTracker } from '../view/animator.ts';
import type { Say } from '../view/english.ts';
import type { Board } from './board-interface.ts';
import type { TurnRequestDetail } from './events.ts';
import type { TurnRenderer } from './renderer.ts';
import type { Game } from './setup-and-hints.ts';
import type { FeedbackEvent } from './sounds.ts';

/** What a tap or a drag asks for. `skip` only ends the animation. */
type Intent =
  | { type: 'play'; cells: Move; move: string }
  | { type: 'select'; cell: number | undefined }
  | { type: 'refuse'; cells: Move; reason: Parameters<Say> }
  | { type: 'skip' };

/** A second tap within this time is taken as part of a double tap. */
export const DOUBLE_TAP_MS = 400;

const SKIP: Intent = { type: 'skip' };

function play(state: State, cells: Move): Intent {
  return { type: 'play', cells, move: formatMove(state, cells) };
}

function refuseLocked(state: State, cells: Move): Intent | undefined {
  const cell = cells.find((candidate) => isLocked(tileAt(state, candidate)));
  if (cell === undefined) return undefined;
  if (tileAt(state, cell) === EMPTY) return SKIP;
  return { type: 'refuse', cells: [cell], reason: ['saidLocked', { cell: formatCell(state, cell) }] };
}

function readSwap(state: State, cells: readonly [number, number]): Intent {
  if (!areNeighbours(state, ...cells)) return SKIP;
  const noMatch: Intent = { type: 'refuse', cells, reason: ['saidNoMatch'] };
  return refuseLocked(state, cells) ?? (makesMatch(state, cells) ? play(state, cells) : noMatch);
}

function readTapAtRest(state: State, cell: number, selected: number | undefined): Intent {
  if (hasMirror(state, cell)) return play(state, [cell]);
  const refusal = refuseLocked(state, [cell]);
  if (refusal) return refusal;
  if (state.action === 'turn') return play(state, [cell]);
  if (selected !== undefined && areNeighbours(state, selected, cell))
    return readSwap(state, [selected, cell]);
  return { type: 'select', cell: cell === selected ? undefined : cell };
}

/** During a cascade the player cannot see where tiles will land, so a miss or a refusal only skips the animation. */
function skipUnlessHarmless(state: State, intent: Intent): Intent {
  const harmless = intent.type === 'select' || (intent.type === 'play' && makesMatch(state, intent.cells));
  return harmless ? intent : SKIP;
}

/** `tracker` is given when the tap came during a cascade. */
function readTap(state: State, cell: number, selected: number | undefined, tracker?: TileTracker): Intent {
  if (state.over) return SKIP;
  if (!tracker) return readTapAtRest(state, cell, selected);
  const landed = tracker(cell);
  return landed === undefined ? SKIP : skipUnlessHarmless(state, readTapAtRest(state, landed, selected));
}

function readDrag(state: State, from: number, to: number, tracker?: TileTracker): Intent {
  if (state.over) return SKIP;
  if (!tracker) return readSwap(state, [from, to]);
  const first = tracker(from);
  const second = tracker(to);
  return first === undefined || second === undefined
    ? SKIP
    : skipUnlessHarmless(state, readSwap(state, [first, second]));
}

interface InputTargets {
  board: Board;
  game: Game;
  renderer: TurnRenderer;
  announce(...phrase: Parameters<Say>): void;
  respond(event: FeedbackEvent): void;
}

/** Carries out a player's taps and drags. */
export class PlayerInput {
  /** The first tile of a swap. */
  selected?: number;
  #doubleTapUntil = 0;

  constructor(private readonly targets: InputTargets) {}

  tap(cell: number): void {
    this.#enqueue((state, tracker) => readTap(state, cell, this.selected, tracker));
  }

  drag(from: number, to: number): void {
    this.#enqueue((state, tracker) => readDrag(state, from, to, tracker));
  }

  /** Call when a card's button is pressed. A second tap would land on the tile below it, and must not count as a miss. */
  expectDoubleTap(): void {
    this.#doubleTapUntil = performance.now() + DOUBLE_TAP_MS;
  }

  /** Input waits for the moves before it, but is read against what was on screen when it came. */
  #enqueue(read: (state: State, tracker: TileTracker | undefined) => Intent): void {
    const { game, renderer } = this.targets;
    // The board on screen is about to be replaced, so the tap was not meant for the game it would reach.
    if (game.loading) return;
    const time = performance.now();
    const isSecondTap = time < this.#doubleTapUntil;
    // A stage counts every turn, so even a match that was not meant does harm.
    if (isSecondTap && game.state?.stage) return;
    const inPlace: TileTracker | undefined = isSecondTap ? (cell) => cell : undefined;
    void game.play((state) => this.#perform(read(state, renderer.trackerAt(time) ?? inPlace)));
  }

  #perform(intent: Intent): { move: string } | undefined {
    const { board, renderer, announce, respond } = this.targets;
    renderer.skip();
    const selected = intent.type === 'select' ? intent.cell : undefined;
    if (selected !== this.selected) board.requestUpdate();
    this.selected = selected;
    if (intent.type === 'select') respond(intent);
    if (intent.type === 'refuse') {
      for (const cell of intent.cells) renderer.shake(cell);
      respond(intent);
      announce(...intent.reason);
    }
    if (intent.type !== 'play') return undefined;
    if (intent.cells.length === 1) renderer.turnEarly(intent.cells[0]);
    return intent;
  }
}

export type Command = TurnRequestDetail['command'];

/** Runs a command for the player, unless the page cancels it. */
export function requestCommand(board: Board, command: Command, source: TurnRequestDetail['source']): void {
  if (emit(board, 'turn-request', { command, source }, { cancelable: true })) void board[command]();
}

/** Z undoes, Shift+Z redoes, H gives a hint and P pauses. */
function commandForKey(board: Board, event: KeyboardEvent): Command | undefined {
  const key = shortcutKey(event);
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  if (event.ctrlKey || event.metaKey) return undefined;
  if (key === 'h' && !board.paused) return 'hint';
  if (key === 'p' && board.timeLeft) return board.paused ? 'resume' : 'pause';
  return undefined;
}

/** Handles a key in a board or its HUD. The page hears only of those that are not used. */
export function onKeyDown(board: Board, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as Element;
  // The page may put a field or a button of its own on the ending's card.
  if (board.readonly || event.altKey || target.matches(':read-write, select')) return;
  const isOwnButton = target.localName === 'button' && (event.currentTarget as Node).contains(target);
  // The browser still has to turn these two into a click.
  if (isOwnButton && (event.key === 'Enter' || event.key === ' ')) event.stopPropagation();
  const command = commandForKey(board, event);
  if (!command) return;
  consumeKey(event);
  if (!event.repeat) requestCommand(board, command, 'key');
}
