import { html, type TemplateResult } from 'lit';

const PATHS = {
  recall: 'M12 4v11M7 10.5l5 5 5-5M5 20h14',
  shuffle: 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3',
  more: 'M5 12h.5M11.8 12h.5M18.5 12h.5',
  hint: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z',
  exchange: 'M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4',
  pass: 'M6 6l8 6-8 6zM18 6v12',
  challenge: 'M8 8.5a4 4 0 1 1 6.2 3.3c-1.4 1-2.2 1.6-2.2 3.2M12 19.5v.2',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3',
  resign: 'M6 21V4h12l-3 4.5 3 4.5H6',
  newGame: 'M12 5v14M5 12h14',
  zoomIn: 'M15.5 15.5 20 20M10.5 4a6.5 6.5 0 1 0 .01 0M8 10.5h5M10.5 8v5',
  zoomOut: 'M15.5 15.5 20 20M10.5 4a6.5 6.5 0 1 0 .01 0M8 10.5h5',
  tick: 'M5 13l4.5 4.5L19 7',
  cross: 'M6 6l12 12M18 6 6 18',
  list: 'M9 7h11M9 12h11M9 17h11M4 7h.5M4 12h.5M4 17h.5',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
