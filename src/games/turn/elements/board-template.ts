import { html, nothing, type TemplateResult } from 'lit';
import type { CellGrid } from '../../../ui/cell-grid.ts';
import { formatCell, tileAt } from '../rules/grid.ts';
import { showsNextTiles } from '../rules/modes.ts';
import type { State } from '../rules/state.ts';
import { isLocked } from '../rules/tile.ts';
import type { Say } from '../view/english.ts';
import { describeBoard, describeCell, describeNextTiles } from '../view/descriptions.ts';
import type { TurnBoard } from './base-board.ts';
import { deferred } from './load-deferred.ts';
import type { Banner } from './overlays.ts';
import type { TurnRenderer } from './renderer.ts';

export interface BoardView {
  board: TurnBoard;
  state: State;
  say: Say;
  renderer: TurnRenderer;
  grid: CellGrid;
  loading: boolean;
  selected?: number;
  /** A move. */
  hinted?: string;
  banner?: Banner;
  hideBanner(): void;
  resume(): void;
  restart(): void;
}

function renderCells({ board, state, say, grid, selected, hinted }: BoardView): TemplateResult {
  const { readonly, marks } = board;
  const swaps = state.action === 'swap';
  const hintedCells = hinted?.split('-') ?? [];
  return grid.render({
    rows: state.rows,
    columns: state.columns,
    label: say('board'),
    instructions: describeBoard(say, state),
    draggable: swaps && !readonly,
    cell: (cell) => ({
      name: formatCell(state, cell),
      label: describeCell(say, state, cell),
      disabled: readonly || state.over || isLocked(tileAt(state, cell)),
      selected: swaps ? cell === selected : undefined,
      hinted: hintedCells.includes(formatCell(state, cell)),
      mark: marks?.[formatCell(state, cell)],
    }),
  });
}

export function renderBoard(view: BoardView): TemplateResult {
  const { board, state, say, renderer } = view;
  return html`<div class="frame" aria-busy=${view.loading}>
    <div class="well" part="well"></div>
    <div ?hidden=${board.paused}>
      <div aria-hidden="true">${renderer.surface.element}</div>
      ${showsNextTiles(state.mode) ? html`<p class="unseen">${describeNextTiles(say, state)}</p>` : nothing}
      ${renderCells(view)}
    </div>
    ${deferred?.renderOverlays(view)}
  </div>`;
}

/** Focus follows the game onto the ending or the pause, and back to the tiles when what held it has gone. */
export function keepFocus(root: ShadowRoot, grid: CellGrid): void {
  const ending = root.querySelector<HTMLElement>('.ending');
  const isLost = !root.host.matches(':focus-within');
  if (ending && (isLost || root.activeElement?.matches('[data-cell]'))) ending.focus();
  else if (isLost) grid.focus(root);
}
