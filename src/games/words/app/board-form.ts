// The board and the rack: what a new game asks, on this device or online.
import { html, type TemplateResult } from 'lit';
import { capitalised } from '../../../app/kit/format.ts';
import { renderSegments } from '../../../app/kit/widgets.ts';
import { EMPTY_BOARD } from '../rules/grid.ts';
import { LAYOUTS } from '../rules/layouts.ts';
import { type Choices, OWN_LAYOUTS } from './new-game-choices.ts';

type Choose = (change: Partial<Pick<Choices, 'layout' | 'rack'>>) => void;

const RACKS = [
  [7, '7'],
  [8, '8'],
] as const;

export function renderLayouts(chosen: Choices['layout'], theme: string, choose: Choose): TemplateResult {
  const buttons = OWN_LAYOUTS.map(
    (
      layout,
    ) => html`<button type="button" aria-pressed=${layout === chosen} @click=${() => choose({ layout })}>
      <words-picture .layout=${LAYOUTS[layout]} .board=${EMPTY_BOARD} theme=${theme}></words-picture>
      ${capitalised(layout)}
    </button>`,
  );
  return html`<div class="layouts" role="group" aria-label="Layout">${buttons}</div>`;
}

export function renderRackSizeField(chosen: Choices['rack'], choose: Choose): TemplateResult {
  return html`<div class="line">
    Tiles on a rack ${renderSegments('Tiles on a rack', RACKS, chosen, (rack) => choose({ rack }))}
  </div>`;
}
