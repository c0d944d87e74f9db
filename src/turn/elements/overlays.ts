// What lies over the board: the news of a level, the ending, an error.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { lockPercent } from '../rules/modes.ts';
import type { State } from '../rules/state.ts';
import { counted, formatNumber } from '../view/speech.ts';

export function renderLevelBanner(level: number, onEnd: () => void): unknown {
  return keyed(
    level,
    html`<p class="banner" aria-hidden="true" @animationend=${onEnd}>
      <b>Level ${level}</b> ${lockPercent(level)}% arrive locked
    </p>`,
  );
}

export function renderEnding(state: State, onRestart: (() => void) | undefined): TemplateResult {
  const level = state.mode === 'levels' ? `Level ${state.level} · ` : '';
  return html`<div class="curtain">
    <div class="ending" role="group" aria-labelledby="ended" tabindex="-1">
      <p id="ended"><b>Game over</b>${state.action === 'swap' ? 'No swap matches.' : 'Every tile is locked.'}</p>
      <p class="final">${formatNumber(state.score)}</p>
      <p>${level}${counted(state.turns, 'turn')} · ${counted(state.cleared, 'tile')}</p>
      <slot name="ending"></slot>
      ${onRestart ? html`<button type="button" @click=${onRestart}>Play again</button>` : nothing}
    </div>
  </div>`;
}

export function renderError(message: string, onDismiss: (() => void) | undefined): TemplateResult {
  return html`<div class="error">
    <p role="alert">${message}</p>
    ${onDismiss ? html`<button type="button" @click=${onDismiss}>OK</button>` : nothing}
  </div>`;
}
