// A Daily's medal, for the board and for the app. `medal.css` styles it.
import { html, svg, type TemplateResult } from 'lit';
import type { Medal } from '../rules/medals.ts';

/** One, two or three chevrons tell the medals apart without their colours. */
const CHEVRONS: Record<Medal, string> = {
  bronze: 'M7.5 14l4.5-4.5 4.5 4.5',
  silver: 'M8 11.5l4-4 4 4M8 16l4-4 4 4',
  gold: 'M8.5 9.4l3.5-3.3 3.5 3.3M8.5 13.2l3.5-3.3 3.5 3.3M8.5 17l3.5-3.3 3.5 3.3',
};

const RAYS = Array.from(
  { length: 12 },
  (_, ray) =>
    svg`<path transform="rotate(${30 * ray} 12 12)" d=${ray % 2 ? 'M12 -1.5v-1.5' : 'M12 -1.5v-3'} />`,
);

/** It is hidden from screen readers, so the words beside it must name it. One that is `ahead` is only an outline. */
export function renderMedal(medal: Medal, look: 'earned' | 'ahead' | 'shining' = 'earned'): TemplateResult {
  return html`<svg class="medal ${medal} ${look}" viewBox="0 0 24 24" aria-hidden="true">
    ${look === 'shining' ? svg`<g class="rays">${RAYS}</g>` : undefined}
    <circle cx="12" cy="12" r="11" />
    <circle class="face" cx="12" cy="12" r="8.8" />
    <path d=${CHEVRONS[medal]} />
  </svg>`;
}
