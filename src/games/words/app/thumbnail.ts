import { html, nothing, render, type TemplateResult } from 'lit';
import type { Save } from '../../../app/storage/save.ts';
import { whenFound } from '../../turn/app/mode-controller.ts';
import { dayOf } from '../../turn/app/titles.ts';
import type { State } from '../rules/index.ts';
import { engine } from '../workshop.ts';
import { playersOf, scoresOf, standingOf } from './results.ts';

function renderFace(save: Save, theme: string, state?: State): TemplateResult {
  const standing = state && standingOf(state);
  return html`<words-picture .layout=${state?.layout} .board=${state?.board} theme=${theme}></words-picture>
    <span class="unseen">${save.over ? 'Review' : 'Resume'}</span>
    ${standing ? html`<em class=${save.over ? 'result' : ''}>${standing}</em>` : nothing}
    <small>${state ? playersOf(state) : 'Words'}</small>
    <b>${state ? scoresOf(state) : '…'}</b>
    <small>${dayOf(save.saved)}</small>`;
}

/** A game's button. It shows no rack, and fills in once the worker has replayed the game. */
export function renderThumbnail(
  save: Save,
  theme: string,
  open: () => unknown,
  signal: AbortSignal,
): TemplateResult {
  const button = Object.assign(document.createElement('button'), { className: 'of-words', onclick: open });
  render(renderFace(save, theme), button);
  whenFound(engine.ask('open', save.record, signal), ({ state }) =>
    render(renderFace(save, theme, state), button),
  );
  return html`<li>${button}</li>`;
}
