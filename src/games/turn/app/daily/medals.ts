// A Daily's medals: which a score earns, and how they look. They are worked out from the score, and never stored.
import { html, svg, type TemplateResult } from 'lit';
import { formatNumber } from '../../../../app/kit/format.ts';
import { searchEngine } from '../../engine/index.ts';
import { type Setup, start } from '../../rules/index.ts';
import type { Medal, MedalScores } from '../../search/medal-scores.ts';
import { dateOfSetup } from './dates.ts';

const MEDALS: readonly Medal[] = ['bronze', 'silver', 'gold'];

/** The best medal that a score earns. */
export function medalFor(score: number, scores: MedalScores): Medal | undefined {
  return MEDALS.findLast((medal) => score >= scores[medal]);
}

/** The first medal that a score has not reached. */
export function nextMedal(score: number, scores: MedalScores): Medal | undefined {
  return MEDALS.find((medal) => score < scores[medal]);
}

const byDate = new Map<string, MedalScores>();

/** A date's scores, if they have been worked out since the page loaded. */
export function knownMedalScores(date: string): MedalScores | undefined {
  return byDate.get(date);
}

export async function loadMedalScores(setup: Setup, signal?: AbortSignal): Promise<MedalScores> {
  const date = dateOfSetup(setup);
  const scores = (date && byDate.get(date)) || (await searchEngine.ask('medalScores', start(setup), signal));
  if (date) byDate.set(date, scores);
  return scores;
}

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

/** What each medal needs, with those that `score` has earned filled in. It holds its place until they are known. */
export function renderMedalScores(scores: MedalScores | undefined, score = 0): TemplateResult {
  const items =
    scores &&
    MEDALS.map(
      (medal) =>
        html`<li>
        ${renderMedal(medal, score >= scores[medal] ? 'earned' : 'ahead')}
        <span class="visually-hidden">${medal} is at</span> ${formatNumber(scores[medal])}
      </li>`,
    );
  return html`<ul class="medal-scores">${items}</ul>`;
}
