// The board's controls, and the marks that lie over its tiles.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ACROSS, along, columnOf, DOWN, rowOf, runThrough, SIZE } from '../../rules/grid.ts';
import { parseStart } from '../../rules/parse-move.ts';
import type { View } from '../../rules/state.ts';
import type { Cursor } from '../../view/cells.ts';
import { formatCellName } from '../../view/cells.ts';
import { describeCells, describeLaid, lastTurn, startOf } from '../../view/descriptions.ts';
import { placedOf } from '../../view/hand.ts';
import { isShut, type Parts } from '../context.ts';
import type { WordsStrings } from '../strings.ts';

/** Covers the cells from the first to the last. Bind it as a property: a strict CSP refuses the attribute. */
function over(cells: readonly number[]): string {
  const [first, last] = [Math.min(...cells), Math.max(...cells)];
  return `grid-area:${[rowOf(first) + 1, columnOf(first) + 1, rowOf(last) + 2, columnOf(last) + 2].join('/')}`;
}

/** It takes a space at one end of the word, which never has a tile, and keeps out of the cursor's way. */
function renderBadge(
  kind: string,
  text: string | number,
  word: readonly number[],
  cursor?: Cursor,
): TemplateResult {
  const [first = 0, second = 0] = word;
  const last = Math.max(...word);
  const direction = second - first === ACROSS ? ACROSS : DOWN;
  const ends = [along(last, direction), along(first, direction, -1)].filter((cell) => cell !== undefined);
  const cell = ends.find((end) => end !== cursor?.cell) ?? ends[0] ?? last;
  return html`<b class="badge ${kind}" .style=${over([cell])}>${text}</b>`;
}

function renderPoints({ view, isFresh }: Parts): unknown {
  const turn = lastTurn(view);
  if (!isFresh || turn?.type !== 'play') return nothing;
  const { cell, direction } = parseStart(startOf(turn));
  return keyed(view.turn, renderBadge('points', `+${turn.score}`, runThrough(view.board, cell, direction)));
}

function renderVerdict({ verdict, desk }: Parts): unknown {
  if (!verdict?.play) return nothing;
  const { play, unlisted } = verdict;
  const standing = (isUnlisted: boolean): string => (isUnlisted ? 'unlisted' : '');
  const outlines = play.words.map(
    ({ word, cells }) =>
      html`<i class="outline ${standing(unlisted.includes(word))}" .style=${over(cells)}></i>`,
  );
  return [
    outlines,
    renderBadge(standing(unlisted.length > 0), play.score, play.words[0]?.cells ?? [], desk.cursor),
  ];
}

const described = new WeakMap<View, { wording: WordsStrings; labels: string[] }>();

/** Labelling is most of a render, and every tile that is laid causes one. */
function labelsOf({ board: { wording }, view, say }: Parts): string[] {
  const known = described.get(view);
  const labels = known?.wording === wording ? known.labels : describeCells(say, view);
  described.set(view, { wording, labels });
  return labels;
}

export function renderSpaces(parts: Parts): TemplateResult {
  const { view, say, desk, stage, grid, input } = parts;
  const isClosed = isShut(parts) || view.over;
  const labels = labelsOf(parts);
  const laid = new Map(placedOf(desk.hand).map((tile) => [tile.cell, describeLaid(say, tile)]));
  const cells = grid.render({
    rows: SIZE,
    columns: SIZE,
    label: say('board'),
    instructions: isClosed ? '' : say('howToPlay'),
    draggable: false,
    cell: (cell) => ({
      name: formatCellName(cell),
      label: laid.get(cell) ?? labels[cell] ?? '',
      disabled: isClosed,
      // A laid tile is a button that stays down until it is pressed again.
      selected: !isClosed && laid.has(cell) ? true : undefined,
    }),
  });
  const onTouch = (event: TouchEvent): void => input.onTouch(event);
  return html`<div
    class="viewport"
    @scroll=${() => stage.wake()}
    @focusin=${(event: FocusEvent) => input.onFocus(event)}
    @touchstart=${{ handleEvent: onTouch, passive: true }}
    @touchmove=${{ handleEvent: onTouch, passive: false }}
  >
    <div class="sheet">
      ${cells}
      <div class="marks" aria-hidden="true">${renderVerdict(parts)}${renderPoints(parts)}</div>
    </div>
  </div>`;
}
