// What lies over the board: a banner, and the card of a pause or an ending.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { adoptCss } from '../../../ui/element.ts';
import { formatValue } from '../../../ui/phrases.ts';
import type { State } from '../rules/state.ts';
import { endingOf } from '../view/announcements.ts';
import type { PhraseKey, Say } from '../view/english.ts';
import type { Board } from './board-interface.ts';
import overlaysCss from './overlays.css?inline';

export type Banner = readonly [phrase: 'atLevel' | 'noHint', values?: Parameters<Say>[1]];

interface OverlaysView {
  board: Board;
  state: State;
  say: Say;
  /** The ending waits for the tiles to come to rest. */
  settled: boolean;
  banner?: Banner;
  onBannerEnd(): void;
  onResume(): void;
  onRestart(): void;
}

function renderBanner(say: Say, banner: Banner, onEnd: () => void): unknown {
  const [phrase, values] = banner;
  return keyed(
    banner,
    html`<p class="banner" part="banner" aria-hidden="true" @animationend=${onEnd}>
      <b>${say(phrase, values)}</b> ${say(`${phrase}Detail`, values)}
    </p>`,
  );
}

function renderCard(
  say: Say,
  [headline, detail]: [PhraseKey, PhraseKey?],
  body: unknown,
  label: PhraseKey,
  onClick?: () => void,
): TemplateResult {
  return html`<div class="backdrop">
    <div class="ending" part="card" role="group" aria-labelledby="headline" tabindex="-1">
      <p id="headline"><b>${say(headline)}</b><span class="detail">${detail && say(detail)}</span></p>
      ${body}
      ${onClick ? html`<button type="button" part="card-button" @click=${onClick}>${say(label)}</button>` : nothing}
    </div>
  </div>`;
}

function renderEnding(say: Say, locale: string, state: State, onRestart?: () => void): TemplateResult {
  const counts = [say('turnCount', { count: state.turns }), say('tileCount', { count: state.cleared })];
  if (state.mode === 'levels') counts.unshift(say('atLevel', { level: state.level }));
  const score = html`<p class="final-score">${formatValue(state.score, locale)}</p>
    <p class="detail">${counts.join(' · ')}</p>`;
  const body = html`${state.mode === 'puzzle' ? nothing : score}<slot name="ending"></slot>`;
  return renderCard(say, endingOf(state), body, 'playAgain', onRestart);
}

export function renderOverlays(view: OverlaysView): TemplateResult {
  const { board, state, say, settled, banner } = view;
  adoptCss(board, overlaysCss);
  const onRestart = board.readonly ? undefined : view.onRestart;
  return html`${banner ? renderBanner(say, banner, view.onBannerEnd) : nothing}
    ${board.paused ? renderCard(say, ['paused', 'pausedDetail'], nothing, 'resume', view.onResume) : nothing}
    ${state.over && settled ? renderEnding(say, board.wording.locale, state, onRestart) : nothing}`;
}
