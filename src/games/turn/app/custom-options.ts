import { html, nothing, type TemplateResult } from 'lit';
import { renderSegments } from '../../../app/kit/widgets.ts';
import type { Action } from '../rules/index.ts';

type Count = 'rows' | 'columns' | 'faces' | 'locks';
export type CustomOptions = Record<Count, number> & { action: Action };

const ACTIONS = [
  ['turn', 'Turn'],
  ['swap', 'Swap'],
] as const;

/** The lines of a card that set what only a custom game may change. */
export function renderCustomOptions(
  options: CustomOptions,
  choose: (options: CustomOptions) => void,
): TemplateResult {
  function renderSlider(name: Count, label: string, least: number, most: number): TemplateResult {
    const onInput = (event: InputEvent): void =>
      choose({ ...options, [name]: (event.target as HTMLInputElement).valueAsNumber });
    return html`<label class="line slider">
      ${label}
      <input type="range" min=${least} max=${most} .valueAsNumber=${options[name]} @input=${onInput} />
      <b aria-hidden="true">${options[name]}</b>
    </label>`;
  }

  return html`
    <div class="line">Move ${renderSegments('Move', ACTIONS, options.action, (action) => choose({ ...options, action }))}</div>
    ${renderSlider('rows', 'Rows', 3, 16)}
    ${renderSlider('columns', 'Columns', 3, 16)}
    ${renderSlider('faces', 'Faces', 3, 6)}
    ${options.action === 'turn' ? renderSlider('locks', 'Locks a miss', 0, 9) : nothing}
  `;
}
