// The scores that a Daily's medals need.

import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../../../app/kit/format.ts';
import { msg } from '../../../../app/text.ts';
import { renderMedal } from '../../elements/medal.ts';
import { searchEngine } from '../../engine/index.ts';
import { type Setup, start } from '../../rules/index.ts';
import { MEDALS, type Medal, type MedalScores } from '../../rules/medals.ts';
import { dateOfSetup } from './dates.ts';

const byDate = new Map<string, MedalScores>();

export function nameOfMedal(medal: Medal): string {
  return { bronze: msg('Bronze'), silver: msg('Silver'), gold: msg('Gold') }[medal];
}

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

function renderNeeded(medal: Medal, score: string): unknown {
  return {
    bronze: msg(html`<span class="visually-hidden">bronze is at</span> ${score}`),
    silver: msg(html`<span class="visually-hidden">silver is at</span> ${score}`),
    gold: msg(html`<span class="visually-hidden">gold is at</span> ${score}`),
  }[medal];
}

/** What each medal needs, with those that `score` has earned filled in. It holds its place until they are known. */
export function renderMedalScores(scores: MedalScores | undefined, score = 0): TemplateResult {
  const items =
    scores &&
    MEDALS.map(
      (medal) =>
        html`<li>
        ${renderMedal(medal, score >= scores[medal] ? 'earned' : 'ahead')}
        ${renderNeeded(medal, formatNumber(scores[medal]))}
      </li>`,
    );
  return html`<ul class="medal-scores">${items}</ul>`;
}
