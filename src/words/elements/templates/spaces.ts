// The board's controls, and the marks that lie over its tiles.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import { columnOf, formatCell, rowOf, SIZE } from '../../rules/grid.ts';
import { laidAt } from '../../view/hand.ts';
import { describeCell, lastTurn } from '../../view/speech.ts';
import type { Parts } from '../parts.ts';

/** Covers the cells from the first to the last. */
function over(cells: readonly number[]): ReturnType<typeof styleMap> {
  const [first, last] = [Math.min(...cells), Math.max(...cells)];
  return styleMap({
    gridArea: [rowOf(first) + 1, columnOf(first) + 1, rowOf(last) + 2, columnOf(last) + 2].join('/'),
  });
}

function renderMarks({ view, verdict, isFresh }: Parts): unknown {
  const turn = lastTurn(view);
  if (!verdict?.play) {
    if (!isFresh || turn?.type !== 'play') return nothing;
    return keyed(
      turn,
      html`<b class="points" style=${over(turn.tiles.map(({ cell }) => cell))}>+${turn.score}</b>`,
    );
  }
  const { play, unlisted } = verdict;
  const end = Math.max(...(play.words[0]?.cells ?? []));
  const edges = `${rowOf(end) === SIZE - 1 ? 'bottom' : ''} ${columnOf(end) === SIZE - 1 ? 'right' : ''}`;
  return html`${play.words.map(({ word, cells }) => html`<i class="outline ${unlisted.includes(word) ? 'unlisted' : ''}" style=${over(cells)}></i>`)}
    <b class="worth ${edges} ${unlisted.length > 0 ? 'unlisted' : ''}" style=${over([end])}>${play.score}</b>`;
}

export function renderSpaces(parts: Parts): TemplateResult {
  const { state, view, say, desk, seating, stage, grid, input } = parts;
  const isClosed = seating.isWatching(state) || view.over;
  const cells = grid.render({
    rows: SIZE,
    columns: SIZE,
    label: say('board'),
    instructions: isClosed ? '' : say('howToPlay'),
    draggable: false,
    cell: (cell) => ({
      name: formatCell(cell).toLowerCase(),
      label: describeCell(say, view, desk.hand, cell),
      disabled: isClosed,
      // A laid tile is a button that stays down until it is pressed again.
      selected: (!isClosed && laidAt(desk.hand, cell) && true) || undefined,
    }),
  });
  const onTouch = (event: TouchEvent): void => input.onTouch(event);
  return html`<div
    class="viewport"
    @scroll=${() => stage.wake()}
    @focusin=${(event: FocusEvent) => input.onFocus(event)}
    @touchstart=${{ handleEvent: onTouch, passive: true }}
    @touchmove=${{ handleEvent: onTouch, passive: false }}
  ><div class="sheet">${cells}<div class="marks" aria-hidden="true">${renderMarks(parts)}</div></div></div>`;
}
