// A row of three stars, for the HUD, the board's ending and the app's lists. Each of them styles it.

import { html, svg, type TemplateResult } from 'lit';
import { translator } from '../../../ui/phrases.ts';
import { appTranslation } from '../../../ui/translation.ts';
import { MOST_STARS } from '../rules/journey/stage.ts';
import { ENGLISH, type Say } from '../view/english.ts';

/** In a box of 24 units. */
export const STAR = 'M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z';

function inAppLanguage(): Say<'starCount'> {
  const { locale, starCount } = ENGLISH;
  return translator(appTranslation().phrases('turn', { locale, starCount }));
}

/** The first `count` are won. */
export function renderStars(count: number, say = inAppLanguage()): TemplateResult {
  const stars = Array.from(
    { length: MOST_STARS },
    (_, index) =>
      svg`<g transform="translate(${24 * index})"><path class=${index < count ? 'won' : ''} d=${STAR} /></g>`,
  );
  return html`<svg class="stars" part="stars" viewBox="0 0 72 24" role="img" aria-label=${say('starCount', { count })}>${stars}</svg>`;
}
