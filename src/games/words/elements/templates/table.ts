import { html, nothing, type TemplateResult } from 'lit';
import type { Parts } from '../context.ts';
import { renderEnding, renderQuestion } from './cards.ts';
import { renderControls } from './controls.ts';
import { renderSpaces } from './grid.ts';
import { renderRack } from './rack.ts';
import { renderScoreboard } from './scoreboard.ts';
import { renderStatus } from './status.ts';

export function renderTable(parts: Parts): TemplateResult {
  const { hasHud, view, say, stage, input, actions, desk } = parts;
  const { dragger } = input;
  const isAsking = Boolean(actions.card || desk.unnamed);
  return html`<div class="frame"><div
    class="table"
    part="table"
    @pointerdown=${(event: PointerEvent) => input.onPress(event)}
    @pointermove=${(event: PointerEvent) => dragger.move(event)}
    @pointerup=${(event: PointerEvent) => dragger.release(event)}
    @pointercancel=${(event: PointerEvent) => dragger.cancel(event)}
    @lostpointercapture=${(event: PointerEvent) => event.target === event.currentTarget && dragger.cancel(event)}
    @click=${{ handleEvent: (event: MouseEvent) => input.onClick(event), capture: true }}
    @keydown=${(event: KeyboardEvent) => input.onKey(event)}
  >
    <div class="panel" ?inert=${isAsking}>
      <slot name="panel">${hasHud ? nothing : renderScoreboard(say, view)}</slot>
    </div>
    <div class="area" ?inert=${isAsking}>
      <div class="well" part="well">${renderSpaces(parts)}</div>
    </div>
    ${renderEnding(parts, isAsking)}
    <div class="status" ?inert=${isAsking}>${renderStatus(parts)}</div>
    <div class="tray" ?inert=${isAsking}>${renderRack(parts)}</div>
    <div class="foot" ?inert=${isAsking}><slot name="controls">${renderControls(parts)}</slot></div>
    <div class="canvas" aria-hidden="true">${stage.surface.element}</div>
    ${renderQuestion(parts)}
  </div></div>`;
}
