import { html, svg, type TemplateResult } from 'lit';
import { counted } from '../../../../app/kit/format.ts';
import { MOST_STARS } from './progress.ts';

const STAR = 'M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z';

export function renderStars(count: number): TemplateResult {
  const stars = Array.from(
    { length: MOST_STARS },
    (_, index) =>
      svg`<g transform="translate(${24 * index})"><path class=${index < count ? 'won' : ''} d=${STAR} /></g>`,
  );
  return html`<svg class="stars" viewBox="0 0 72 24" role="img" aria-label=${counted(count, 'star')}>${stars}</svg>`;
}
