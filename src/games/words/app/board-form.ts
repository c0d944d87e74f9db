// The board and the rack: what a new game asks, on this device or online.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { renderSegments } from '../../../app/kit/widgets.ts';
import { msg } from '../../../app/text.ts';
import { EMPTY_BOARD } from '../rules/grid.ts';
import { LAYOUTS } from '../rules/layouts.ts';
import { type Choices, LAYOUT_NAMES } from './new-game-choices.ts';

type Choose = (change: Partial<Pick<Choices, 'layout' | 'rack'>>) => void;

const RACKS = [
  [7, '7'],
  [8, '8'],
] as const;

export function renderLayouts(chosen: Choices['layout'], theme: string, choose: Choose): TemplateResult {
  const names: Record<Choices['layout'], string> = {
    meadow: msg('Meadow', { desc: 'A board’s layout. The six names must fit across a phone.' }),
    compass: msg('Compass', { desc: 'A board’s layout.' }),
    islands: msg('Islands', { desc: 'A board’s layout.' }),
    jackpot: msg('Jackpot', { desc: 'A board’s layout.' }),
    pebbles: msg('Pebbles', { desc: 'A board’s layout.' }),
    tournament: msg('Tournament', { desc: 'A board’s layout.' }),
  };
  const buttons = LAYOUT_NAMES.map(
    (
      layout,
    ) => html`<button type="button" aria-pressed=${layout === chosen} @click=${() => choose({ layout })}>
      <words-picture .layout=${LAYOUTS[layout]} .board=${EMPTY_BOARD} theme=${theme}></words-picture>
      ${names[layout]}
    </button>`,
  );
  return html`<div class="layouts" role="group" aria-label=${msg('Layout')}>${buttons}</div>`;
}

export function renderRackSizeField(chosen: Choices['rack'], choose: Choose): TemplateResult {
  const label = msg('Tiles on a rack');
  return html`<div class="line">
    ${label} ${renderSegments(label, RACKS, chosen, (rack) => choose({ rack }))}
  </div>`;
}

export function renderSelect<Value>(
  id: string,
  label: string,
  choices: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const choice = choices[(target as HTMLSelectElement).selectedIndex];
    if (choice) choose(choice[0]);
  };
  const options = choices.map(
    ([value, name]) => html`<option .selected=${live(value === chosen)}>${name}</option>`,
  );
  return html`<div class="line">
    <label for=${id}>${label}</label>
    <select id=${id} @change=${change}>${options}</select>
  </div>`;
}
