import { html, nothing, type TemplateResult } from 'lit';
import type { CellGrid } from '../../ui/cell-grid.ts';
import { formatCell, tileAt } from '../rules/grid.ts';
import { showsNextTiles } from '../rules/modes.ts';
import type { State } from '../rules/state.ts';
import { isLocked } from '../rules/tile.ts';
import { describeBoard, describeCell, describeNextTiles } from '../view/speech.ts';
import { type Banner, renderBanner, renderEnding, renderPause } from './overlays.ts';
import type { Stage } from './stage.ts';

export interface BoardView {
  state: State;
  stage: Stage;
  grid: CellGrid;
  loading: boolean;
  readonly: boolean;
  selected?: number;
  /** A move. */
  hinted?: string;
  marks?: Readonly<Record<string, string>>;
  banner?: Banner;
  paused: boolean;
  hideBanner(): void;
  resume(): void;
  restart(): void;
}

function renderCells({ state, grid, readonly, selected, hinted, marks }: BoardView): TemplateResult {
  const swaps = state.action === 'swap';
  const hintedCells = hinted?.split('-') ?? [];
  return grid.render({
    rows: state.rows,
    columns: state.columns,
    label: 'Turn board',
    instructions: describeBoard(state),
    draggable: swaps && !readonly,
    cell: (cell) => ({
      name: formatCell(state, cell),
      label: describeCell(state, cell),
      disabled: readonly || state.over || isLocked(tileAt(state, cell)),
      selected: swaps ? cell === selected : undefined,
      hinted: hintedCells.includes(formatCell(state, cell)),
      mark: marks?.[formatCell(state, cell)],
    }),
  });
}

export function renderBoard(view: BoardView): TemplateResult {
  const { state, stage, banner, paused } = view;
  return html`<div class="frame" aria-busy=${view.loading}>
    <div class="well"></div>
    <div ?hidden=${paused}>
      <div aria-hidden="true">${stage.surface.element}</div>
      ${showsNextTiles(state.mode) ? html`<p class="unseen">${describeNextTiles(state)}</p>` : nothing}
      ${renderCells(view)}
    </div>
    ${banner ? renderBanner(banner, view.hideBanner) : nothing}
    ${paused ? renderPause(view.resume) : nothing}
    ${state.over && stage.settled ? renderEnding(state, view.readonly ? undefined : view.restart) : nothing}
  </div>`;
}

/** Focus follows the game onto the ending or the pause, and back to the tiles when what held it has gone. */
export function keepFocus(root: ShadowRoot, grid: CellGrid): void {
  const ending = root.querySelector<HTMLElement>('.ending');
  const isLost = !root.host.matches(':focus-within');
  if (ending && (isLost || root.activeElement?.matches('[data-cell]'))) ending.focus();
  else if (isLost) grid.focus(root);
}
