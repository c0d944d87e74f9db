// A game summed up, in words and as a thumbnail.

import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { capitalised, formatDay } from '../../../app/kit/format.ts';
import type { Save } from '../../../app/storage/save.ts';
import { engine } from '../engine/index.ts';
import { type State, winners } from '../rules/index.ts';
import { playerNames } from '../rules/players.ts';
import { soloSeat } from '../rules/ranking.ts';

/** A name, a word or tiles, which a browser's page translation must leave alone. */
export const renderVerbatim = (text = ''): TemplateResult => html`<bdi translate="no">${text}</bdi>`;

/** Such as `Your turn`, `Ada to play` or `Computer won`. */
export function renderStanding(state: State): unknown {
  const names = playerNames(state.players);
  const nameOf = (seat: number): TemplateResult =>
    html`<span translate=${state.players[seat]?.name ? 'no' : 'yes'}>${names[seat]}</span>`;
  if (!state.over)
    return state.toPlay === soloSeat(state) ? 'Your turn' : html`${nameOf(state.toPlay)} to play`;
  const [winner, other] = winners(state);
  if (winner === undefined) return 'Unfinished';
  return other === undefined ? html`${nameOf(winner)} won` : 'A draw';
}

/** In the order of the seats, such as `312 – 287`. */
export function scoresOf({ scores }: Pick<State, 'scores'>): string {
  return scores.map((score) => String(score).replace('-', '−')).join(' – ');
}

/** Such as `You v Hard` or `Ada, Bo, Easy`. */
export function playersOf({ players }: Pick<State, 'players'>): string {
  const names = playerNames(players);
  return players
    .map(({ name, level }, seat) => (level && !name ? capitalised(level) : names[seat]))
    .join(players.length > 2 ? ', ' : ' v ');
}

function renderFace(save: Save, theme: string, state?: State): TemplateResult {
  const standing = state && renderStanding(state);
  return html`<words-picture .layout=${state?.layout} .board=${state?.board} theme=${theme}></words-picture>
    <span class="visually-hidden">${save.over ? 'Review' : 'Resume'}</span>
    ${standing ? html`<em class=${save.over ? 'result' : ''}>${standing}</em>` : nothing}
    <small translate="no">${state ? playersOf(state) : 'Words'}</small>
    <b>${state ? scoresOf(state) : '…'}</b>
    <small>${formatDay(save.saved)}</small>`;
}

/** A game's button. It shows no rack, and fills in once the worker has replayed the game. */
export function renderThumbnail(
  save: Save,
  theme: string,
  open: () => unknown,
  signal: AbortSignal,
): TemplateResult {
  const state = engine.ask('open', save.record, signal).then(
    (game) => game.state,
    () => undefined,
  );
  const face = state.then((replayed) => renderFace(save, theme, replayed));
  return html`<button class="of-words" @click=${open}>${until(face, renderFace(save, theme))}</button>`;
}
