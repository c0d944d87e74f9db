import { html, nothing, type TemplateResult } from 'lit';
import { formatCell } from '../../rules/grid.ts';
import { describeTile, nameOf } from '../../view/descriptions.ts';
import { type HandTile, isLaid } from '../../view/hand.ts';
import { isShut, type Parts } from '../context.ts';
import { renderButton } from './controls.ts';

function renderSlot(parts: Parts, held: HandTile, slot: number): TemplateResult {
  const { board, say, desk, input } = parts;
  const name = describeTile(say, held.tile);
  const focus = (): void => {
    input.slot = slot;
    board.requestUpdate();
  };
  return html`<button
    type="button"
    part="tile"
    data-slot=${slot}
    tabindex=${slot === Math.min(input.slot, desk.hand.length - 1) ? 0 : -1}
    aria-label=${isLaid(held) ? say('saidLaid', { letter: name, cell: formatCell(held.cell) }) : name}
    aria-pressed=${desk.raised.includes(held.id)}
    aria-disabled=${isShut(parts) || nothing}
    ?data-claims-focus=${slot === 0 && desk.exchanging !== undefined && !isShut(parts)}
    @focus=${focus}
    @click=${() => input.chooseSlot(slot)}
  ></button>`;
}

/** Focus goes beside the button and not on it, or a second Enter after a play would show the next rack. */
function renderHandOver({ view, say, actions }: Parts): TemplateResult {
  const name = nameOf(say, view, view.toPlay);
  const button = {
    label: say('showTiles', { name }),
    part: 'hand-over',
    isPrimary: true,
    press: () => actions.reveal(),
  };
  return html`<div class="hand-over" role="group" aria-label=${say('handOver', { name })} tabindex="-1" data-claims-focus>
    ${renderButton(button)}
  </div>`;
}

export function renderRack(parts: Parts): TemplateResult {
  const { source, say, desk, input } = parts;
  return html`<div class="rack" part="rack">
    <div
      class="slots"
      role=${desk.hand.length > 0 ? 'toolbar' : nothing}
      aria-label=${desk.hand.length > 0 ? say('rack') : nothing}
      aria-describedby="arranging"
      @touchmove=${{ handleEvent: (event: TouchEvent) => input.onTouch(event), passive: false }}
    >${desk.hand.map((held, slot) => renderSlot(parts, held, slot))}</div>
    <p id="arranging" hidden>${say('howToArrange')}</p>
    ${source.awaitsHandOver ? renderHandOver(parts) : nothing}
  </div>`;
}
