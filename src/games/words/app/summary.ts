// A game summed up, in words and as a thumbnail.

import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { formatDay } from '../../../app/kit/format.ts';
import type { Save } from '../../../app/storage/save.ts';
import { msg, str } from '../../../app/text.ts';
import { engine } from '../engine/index.ts';
import { type State, winners } from '../rules/index.ts';
import { soloSeat } from '../rules/ranking.ts';
import { nameOfLevel, namesOfPlayers } from './names.ts';

/** A name, a word or tiles, which a browser's page translation must leave alone. */
export const renderVerbatim = (text = ''): TemplateResult => html`<bdi translate="no">${text}</bdi>`;

const isOnlyComputer = ({ players }: State, seat: number): boolean =>
  players.every(({ level }, each) => (level !== undefined) === (each === seat));

/** Such as `Your turn`, `Ada to play` or `Computer won`. */
export function renderStanding(state: State): unknown {
  const [winner, other] = winners(state);
  if (state.over && winner === undefined) return msg('Unfinished');
  if (other !== undefined) return msg('A draw');
  const seat = winner ?? state.toPlay;
  const isNamed = state.players[seat]?.name !== undefined;
  const isSolo = seat === soloSeat(state);
  // In some languages "the computer" takes an article, which a name does not.
  if (!isNamed && isOnlyComputer(state, seat))
    return state.over ? msg('Computer won') : msg('Computer to play');
  const name = html`<bdi translate=${isNamed ? 'no' : 'yes'}>${namesOfPlayers(state.players)[seat]}</bdi>`;
  if (!state.over) return isSolo ? msg('Your turn') : msg(html`${name} to play`);
  return isSolo && !isNamed ? msg('You won') : msg(html`${name} won`);
}

/** In the order of the seats, such as `312 – 287`. */
export function scoresOf({ scores }: Pick<State, 'scores'>): string {
  return scores.map((score) => String(score).replace('-', '−')).join(' – ');
}

/** Such as `You v Hard` or `Ada, Bo, Easy`. */
export function playersOf({ players }: Pick<State, 'players'>): string {
  const standIns = namesOfPlayers(players);
  const names = players.map(({ name, level }, seat) =>
    level && !name ? nameOfLevel(level) : standIns[seat],
  );
  const [first, second] = names;
  return names.length > 2
    ? names.join(', ')
    : msg(str`${first} v ${second}`, { desc: 'Versus. Keep it short.' });
}

function renderFace(save: Save, theme: string, state?: State): TemplateResult {
  const standing = state && renderStanding(state);
  return html`<words-picture .layout=${state?.layout} .board=${state?.board} .tiles=${state?.tiles} theme=${theme}></words-picture>
    <span class="visually-hidden">${save.over ? msg('Review') : msg('Resume')}</span>
    ${standing ? html`<em class=${save.over ? 'result' : ''}>${standing}</em>` : nothing}
    <small translate="no">${state ? playersOf(state) : 'Words'}</small>
    <b dir="ltr">${state ? scoresOf(state) : '…'}</b>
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
