// What lies over the board: a piece of news, the pause, the ending, an error.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { State } from '../rules/state.ts';
import { counted, describeEnding, formatNumber } from '../view/speech.ts';

export type Banner = readonly [headline: string, detail: string];

export function renderBanner(banner: Banner, onEnd: () => void): unknown {
  return keyed(
    banner,
    html`<p class="banner" aria-hidden="true" @animationend=${onEnd}><b>${banner[0]}</b> ${banner[1]}</p>`,
  );
}

function renderCard(
  [headline, detail]: Banner,
  body: unknown,
  label: string,
  onClick?: () => void,
): TemplateResult {
  return html`<div class="curtain">
    <div class="ending" role="group" aria-labelledby="ended" tabindex="-1">
      <p id="ended"><b>${headline}</b>${detail}</p>
      ${body}
      ${onClick ? html`<button type="button" part="card-button" @click=${onClick}>${label}</button>` : nothing}
    </div>
  </div>`;
}

export function renderPause(onResume: () => void): TemplateResult {
  return renderCard(['Paused', 'The clock has stopped.'], nothing, 'Resume', onResume);
}

export function renderEnding(state: State, onRestart: (() => void) | undefined): TemplateResult {
  const level = state.mode === 'levels' ? `Level ${state.level} · ` : '';
  const score = html`<p class="final">${formatNumber(state.score)}</p>
    <p>${level}${counted(state.turns, 'turn')} · ${counted(state.cleared, 'tile')}</p>`;
  const body = html`${state.mode === 'puzzle' ? nothing : score}<slot name="ending"></slot>`;
  return renderCard(describeEnding(state), body, 'Play again', onRestart);
}

export function renderError(message: string, onDismiss: (() => void) | undefined): TemplateResult {
  return html`<div class="error">
    <p role="alert">${message}</p>
    ${onDismiss ? html`<button type="button" @click=${onDismiss}>OK</button>` : nothing}
  </div>`;
}
