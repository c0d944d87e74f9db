// What lies over the board: a piece of news, the pause, the ending.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { adoptCss } from '../../../ui/element.ts';
import { formatValue } from '../../../ui/phrases.ts';
import type { State } from '../rules/state.ts';
import { endingOf } from '../view/announcements.ts';
import type { PhraseKey, Say } from '../view/english.ts';
import type { BoardView } from './board-template.ts';
import overlaysCss from './overlays.css?inline';

export type Banner = readonly [news: 'atLevel' | 'noHint', values?: Parameters<Say>[1]];

function renderBanner(say: Say, banner: Banner, onEnd: () => void): unknown {
  const [news, values] = banner;
  return keyed(
    banner,
    html`<p class="banner" part="banner" aria-hidden="true" @animationend=${onEnd}>
      <b>${say(news, values)}</b> ${say(`${news}Detail`, values)}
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
  return html`<div class="curtain">
    <div class="ending" part="card" role="group" aria-labelledby="ended" tabindex="-1">
      <p id="ended"><b>${say(headline)}</b><span class="detail">${detail && say(detail)}</span></p>
      ${body}
      ${onClick ? html`<button type="button" part="card-button" @click=${onClick}>${say(label)}</button>` : nothing}
    </div>
  </div>`;
}

function renderEnding(say: Say, locale: string, state: State, onRestart?: () => void): TemplateResult {
  const counts = [say('turnCount', { count: state.turns }), say('tileCount', { count: state.cleared })];
  if (state.mode === 'levels') counts.unshift(say('atLevel', { level: state.level }));
  const score = html`<p class="final">${formatValue(state.score, locale)}</p>
    <p class="detail">${counts.join(' · ')}</p>`;
  const body = html`${state.mode === 'puzzle' ? nothing : score}<slot name="ending"></slot>`;
  return renderCard(say, endingOf(state), body, 'playAgain', onRestart);
}

export function renderOverlays(view: BoardView): TemplateResult {
  const { board, state, say, renderer, banner } = view;
  adoptCss(board, overlaysCss);
  const onRestart = board.readonly ? undefined : view.restart;
  return html`${banner ? renderBanner(say, banner, view.hideBanner) : nothing}
    ${board.paused ? renderCard(say, ['paused', 'pausedDetail'], nothing, 'resume', view.resume) : nothing}
    ${state.over && renderer.settled ? renderEnding(say, board.wording.locale, state, onRestart) : nothing}`;
}
