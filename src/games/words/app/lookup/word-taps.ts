// Shows what a played word means, when it is tapped on any board of the app. The boards know nothing of this.
import { onDemand } from '../../../../app/on-demand.ts';
import { consumeKey } from '../../../../ui/keys.ts';
import { cellOf, DOUBLE_TAP_MS } from '../../elements/input.ts';
import type { WordsBoard } from '../../index.ts';
import { ACROSS, DOWN, hasTile, runThrough } from '../../rules/grid.ts';
import { DEFAULT_SET, tileSetOf } from '../../rules/tile-sets/index.ts';
import type { WordsApp } from '../words-app.ts';

const loadCard = onDemand(() => import('./definition-card.ts'));

interface Tapped {
  board: WordsBoard;
  button: HTMLElement;
  words: string[];
}

/** The English words through the played tile that an event is on. The Embed sheet's board must do only what an embed does. */
function findTapped(event: Event): Tapped | undefined {
  const board = (event.target as Element).closest?.<WordsBoard>('words-board:not(embed-sheet *)');
  const button = event.composedPath()[0] as HTMLElement;
  const [view, cell] = [board?.view, cellOf(button)];
  if (!board || !view || !hasTile(view.board, cell) || tileSetOf(view).id !== DEFAULT_SET) return undefined;
  const words = ([ACROSS, DOWN] as const)
    .map((direction) => runThrough(view.board, cell, direction))
    .filter((cells) => cells.length > 1)
    .map((cells) =>
      cells
        .map((each) => view.board[each])
        .join('')
        .toUpperCase(),
    );
  return words.length > 0 ? { board, button, words: [...new Set(words)] } : undefined;
}

/** A rack's tile is pressed while it is chosen, and a cell while a tile is laid on it. */
const hasPressed = ({ board }: Tapped, buttons: string): boolean =>
  Boolean(board.shadowRoot?.querySelector(`:is(${buttons})[aria-pressed=true]`));

export function defineTappedWords(words: WordsApp): void {
  /** The last press or key. A card that is still on its way is dropped at the next. */
  let gesture: Event | undefined;
  let lastTap = { button: undefined as HTMLElement | undefined, time: 0 };

  async function showCard({ board, button, words: played }: Tapped, takesFocus: boolean): Promise<void> {
    const cause = gesture;
    // On a touch screen, a second tap would zoom.
    const wait = (cause as PointerEvent | undefined)?.pointerType === 'touch' ? DOUBLE_TAP_MS : 0;
    const [{ DefinitionCard }] = await Promise.all([
      loadCard(),
      new Promise((resolve) => setTimeout(resolve, wait)),
    ]);
    if (gesture !== cause || !board.isConnected) return;
    const avoid = board.shadowRoot?.querySelector('[part~=well]')?.getBoundingClientRect();
    const parent = board.closest('dialog') ?? document.body;
    DefinitionCard.open(words, { words: played, source: button, parent, avoid, takesFocus });
  }

  function onClick(click: MouseEvent): void {
    const tapped = findTapped(click);
    const isSecond = tapped?.button === lastTap.button && click.timeStamp - lastTap.time < DOUBLE_TAP_MS;
    lastTap = { button: tapped?.button, time: click.timeStamp };
    const isByKey = click.detail === 0;
    if (!tapped || hasPressed(tapped, '[data-slot]')) return;
    if (isSecond && (gesture as PointerEvent | undefined)?.pointerType === 'touch') return;
    // Where tiles can be laid, Space turns the cursor.
    if (isByKey && (gesture as KeyboardEvent | undefined)?.key === ' ' && !tapped.button.ariaDisabled) return;
    void words.app.runOrNotify(() => showCard(tapped, isByKey));
  }

  /** Enter is the board's while it has tiles to play. */
  function onKeyDown(event: KeyboardEvent): void {
    gesture = event;
    const tapped = event.key === 'Enter' && !event.repeat ? findTapped(event) : undefined;
    if (!tapped || hasPressed(tapped, '[data-slot], [data-cell]')) return;
    consumeKey(event);
    void words.app.runOrNotify(() => showCard(tapped, true));
  }

  function onPointerDown(event: PointerEvent): void {
    gesture = event;
  }

  // A board stops the clicks that a drag causes, so those never arrive.
  document.addEventListener('click', onClick);
  document.addEventListener('keydown', onKeyDown, { capture: true });
  document.addEventListener('pointerdown', onPointerDown, { capture: true });
}
