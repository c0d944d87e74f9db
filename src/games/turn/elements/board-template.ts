// The board's markup: the canvas, and over it the cells' buttons and any overlays.
import { html, nothing, type TemplateResult } from 'lit';
import type { CellGrid } from '../../../ui/cell-grid.ts';
import { formatCell, tileAt } from '../rules/grid.ts';
import { showsNextTiles } from '../rules/modes.ts';
import { hasMirror } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import { isLocked } from '../rules/tile.ts';
import { describeBoard, describeCell, describeNextTiles } from '../view/descriptions.ts';
import type { Say } from '../view/english.ts';
import { describeGoals } from '../view/journey/descriptions.ts';
import type { Board } from './board-interface.ts';

interface BoardView {
  board: Board;
  state: State;
  say: Say;
  canvas: HTMLElement;
  grid: CellGrid;
  isBusy: boolean;
  selected?: number;
  hintedMove?: string;
  taughtMove?: string;
  overlays?: TemplateResult;
}

function renderCells({
  board,
  state,
  say,
  grid,
  selected,
  hintedMove,
  taughtMove,
}: BoardView): TemplateResult {
  const { readonly } = board;
  const marks = taughtMove ? { [taughtMove]: say('tapHere'), ...board.marks } : board.marks;
  const swaps = state.action === 'swap';
  const hintedCells = (hintedMove ?? taughtMove)?.split('-') ?? [];
  return grid.render({
    rows: state.rows,
    columns: state.columns,
    label: say('board'),
    instructions: describeBoard(say, state),
    draggable: swaps && !readonly,
    cell: (cell) => ({
      name: formatCell(state, cell),
      label: describeCell(say, state, cell),
      disabled: readonly || state.over || (isLocked(tileAt(state, cell)) && !hasMirror(state, cell)),
      selected: swaps ? cell === selected : undefined,
      hinted: hintedCells.includes(formatCell(state, cell)),
      mark: marks?.[formatCell(state, cell)],
    }),
  });
}

export function renderBoard(view: BoardView): TemplateResult {
  const { board, state, say, canvas, overlays } = view;
  return html`<div class="frame" aria-busy=${view.isBusy}>
    <div class="well" part="well"></div>
    <div ?hidden=${board.paused}>
      <div aria-hidden="true">${canvas}</div>
      ${state.stage ? html`<p class="visually-hidden">${describeGoals(say, state, state.stage)}</p>` : nothing}
      ${showsNextTiles(state.mode) ? html`<p class="visually-hidden">${describeNextTiles(say, state)}</p>` : nothing}
      ${renderCells(view)}
    </div>
    ${overlays}
  </div>`;
}

/** Moves focus from the tiles to a card that has appeared, and to the grid's tab stop when that has moved or focus is lost. */
export function keepFocus(root: ShadowRoot, grid: CellGrid): void {
  const ending = root.querySelector<HTMLElement>('.ending');
  const isLost = !root.host.matches(':focus-within');
  if (ending && (isLost || root.activeElement?.matches('[data-cell]'))) ending.focus();
  else if (isLost || root.activeElement?.matches('[data-cell][tabindex="-1"]')) grid.focus(root);
}
