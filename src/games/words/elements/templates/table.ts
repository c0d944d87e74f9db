import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isShownTurn } from '../../rules/challenge.ts';
import { ACROSS, along, columnOf, DOWN, formatCell, rowOf, runThrough, SIZE } from '../../rules/grid.ts';
import { parseStart } from '../../rules/parse-move.ts';
import type { View } from '../../rules/state.ts';
import { type Cursor, formatCellName } from '../../view/cells.ts';
import { judgeWords } from '../../view/check-move.ts';
import { describeCells, describeLaid, lastTurn, startOf } from '../../view/descriptions.ts';
import { laidTiles } from '../../view/hand.ts';
import type { WordsStrings } from '../attributes.ts';
import type { BoardContext } from '../context.ts';
import { onCellFocus, onKeyDown } from '../keyboard.ts';
import {
  onPointerCancel,
  onPointerDown,
  onPointerMove,
  onPointerUp,
  onTouch,
  stopAccidentalClick,
} from '../pointer.ts';
import { renderTextField } from '../text-field.ts';
import { renderEnding, renderQuestion } from './cards.ts';
import { renderControls, renderRack } from './controls.ts';
import { clocksOf, isReplay, renderScoreboard } from './scoreboard.ts';
import { renderStatus } from './status.ts';

/** The style that covers these cells. Bind it as a property, since a strict CSP refuses the attribute. */
function gridAreaOf(cells: readonly number[]): string {
  const [first, last] = [Math.min(...cells), Math.max(...cells)];
  return `grid-area:${[rowOf(first) + 1, columnOf(first) + 1, rowOf(last) + 2, columnOf(last) + 2].join('/')}`;
}

/** A badge goes in the empty cell at one end of the word, and avoids the cursor. */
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
  return html`<b class="badge ${kind}" .style=${gridAreaOf([cell])}>${text}</b>`;
}

function renderPoints({ isAfterMove }: BoardContext, view: View): unknown {
  const turn = lastTurn(view);
  if (!isAfterMove || turn?.type !== 'play') return nothing;
  // A play that has just survived a challenge shows its bonus, if it has one.
  const { score } = (view.challenge && view.log.findLast(isShownTurn)) || turn;
  if (score === 0 && turn.score > 0) return nothing;
  const { cell, direction } = parseStart(startOf(turn));
  return keyed(view.turn, renderBadge('points', `+${score}`, runThrough(view.board, cell, direction)));
}

function renderVerdict({ draft: { verdict, cursor } }: BoardContext): unknown {
  if (!verdict?.play) return nothing;
  const { play, unlisted } = verdict;
  const outlines = play.words.map(
    ({ word, cells }) =>
      html`<i class="outline ${judgeWords(verdict, word)}" .style=${gridAreaOf(cells)}></i>`,
  );
  return [
    outlines,
    renderBadge(judgeWords(verdict, ...unlisted), play.score, play.words[0]?.cells ?? [], cursor),
  ];
}

const labelCache = new WeakMap<View, { wording: WordsStrings; labels: string[] }>();

/** Cached, since labelling the cells is most of a render, and every tile that is laid causes a render. */
function labelsOf({ board: { wording }, say }: BoardContext, view: View): string[] {
  const cached = labelCache.get(view);
  const labels = cached?.wording === wording ? cached.labels : describeCells(say, view);
  labelCache.set(view, { wording, labels });
  return labels;
}

const LINES = [...Array(SIZE).keys()];

/** Screen readers need none, since each cell's name has its own. */
const COORDINATES = html`
  <div class="column-letters" part="coordinates" aria-hidden="true" translate="no">${LINES.map((column) => html`<span>${formatCell(column).charAt(0)}</span>`)}</div>
  <div class="row-numbers" part="coordinates" aria-hidden="true" translate="no">${LINES.map((row) => html`<span>${row + 1}</span>`)}</div>`;

/** The canvas and the coordinates follow a zoomed board. */
function onScroll({ renderer }: BoardContext, { currentTarget }: Event): void {
  const { parentElement, scrollLeft, scrollTop } = currentTarget as HTMLElement;
  parentElement?.querySelector('.column-letters')?.scrollTo(scrollLeft, 0);
  parentElement?.querySelector('.row-numbers')?.scrollTo(0, scrollTop);
  renderer.requestFrame();
}

/** The cells' buttons, and the outlines and score badges that lie over the tiles. */
function renderGrid(context: BoardContext, view: View): TemplateResult {
  const { source, draft, focus, say } = context;
  const isDisabled = source.looksDisabled || view.over;
  const labels = labelsOf(context, view);
  const laid = new Map(laidTiles(draft.hand).map((tile) => [tile.cell, describeLaid(say, draft.set, tile)]));
  const cells = focus.grid.render({
    rows: SIZE,
    columns: SIZE,
    label: say('board'),
    instructions: isDisabled ? '' : say('howToPlay'),
    draggable: false,
    cell: (cell) => ({
      name: formatCellName(cell),
      label: laid.get(cell) ?? labels[cell] ?? '',
      disabled: isDisabled,
      // A laid tile is a button that stays down until it is pressed again.
      selected: !isDisabled && laid.has(cell) ? true : undefined,
    }),
  });
  const handleEvent = (event: TouchEvent): void => onTouch(context, event);
  return html`<div
    class="viewport"
    @scroll=${(event: Event) => onScroll(context, event)}
    @focusin=${(event: FocusEvent) => onCellFocus(context, event)}
    @touchstart=${{ handleEvent, passive: true }}
    @touchmove=${{ handleEvent, passive: false }}
  >
    <div class="cells">
      ${cells}
      <div class="marks" aria-hidden="true">${renderVerdict(context)}${renderPoints(context, view)}</div>
    </div>
  </div>`;
}

/** The whole game. With `hasHud`, the scores are left to the `<words-hud>`. */
export function renderTable(context: BoardContext, view: View, hasHud: boolean): TemplateResult {
  const { draft, renderer, say } = context;
  const isAsking = Boolean(context.card || draft.unnamedBlank);
  return html`<div class="frame"><div
    class="table"
    part="table"
    @pointerdown=${(event: PointerEvent) => onPointerDown(context, event)}
    @pointermove=${(event: PointerEvent) => onPointerMove(context, event)}
    @pointerup=${(event: PointerEvent) => onPointerUp(context, event)}
    @pointercancel=${(event: PointerEvent) => onPointerCancel(context, event)}
    @lostpointercapture=${(event: PointerEvent) => event.target === event.currentTarget && onPointerCancel(context, event)}
    @click=${{ handleEvent: (event: MouseEvent) => stopAccidentalClick(context, event), capture: true }}
    @keydown=${(event: KeyboardEvent) => onKeyDown(context, event)}
  >
    <div class="panel" ?inert=${isAsking}>
      <slot name="panel">${hasHud ? nothing : renderScoreboard(say, view, clocksOf(context.board), isReplay(context.board))}</slot>
    </div>
    <div class="board-area" ?inert=${isAsking}>
      <div class="well" part="well">${renderGrid(context, view)}${context.board.coordinates ? COORDINATES : nothing}</div>
    </div>
    ${renderEnding(context, view, isAsking)}
    <div class="status" ?inert=${isAsking}>${renderStatus(context, view)}</div>
    <div class="rack-area" ?inert=${isAsking}>${renderRack(context, view)}</div>
    <div class="footer" ?inert=${isAsking}><slot name="controls">${renderControls(context, view)}</slot></div>
    <div class="canvas" aria-hidden="true">${renderer.surface.element}</div>
    ${renderQuestion(context)}
    ${renderTextField(context)}
  </div></div>`;
}
