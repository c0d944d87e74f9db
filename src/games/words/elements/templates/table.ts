import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../../rules/state.ts';
import type { BoardContext } from '../context.ts';
import { onKeyDown } from '../keyboard.ts';
import {
  onPointerCancel,
  onPointerDown,
  onPointerMove,
  onPointerUp,
  stopAccidentalClick,
} from '../pointer.ts';
import { renderEnding, renderQuestion } from './cards.ts';
import { renderControls, renderRack } from './controls.ts';
import { renderGrid } from './grid.ts';
import { renderScoreboard } from './scoreboard.ts';
import { renderStatus } from './status.ts';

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
      <slot name="panel">${hasHud ? nothing : renderScoreboard(say, view)}</slot>
    </div>
    <div class="board-area" ?inert=${isAsking}>
      <div class="well" part="well">${renderGrid(context, view)}</div>
    </div>
    ${renderEnding(context, view, isAsking)}
    <div class="status" ?inert=${isAsking}>${renderStatus(context, view)}</div>
    <div class="rack-area" ?inert=${isAsking}>${renderRack(context, view)}</div>
    <div class="footer" ?inert=${isAsking}><slot name="controls">${renderControls(context, view)}</slot></div>
    <div class="canvas" aria-hidden="true">${renderer.surface.element}</div>
    ${renderQuestion(context)}
  </div></div>`;
}
