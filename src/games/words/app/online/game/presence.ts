import { html, type TemplateResult } from 'lit';
import type { OnlineGame } from '../../../online/protocol.ts';
import { listNames, nameAt, otherSeats } from './watched-game.ts';

/** Filled or hollow, so that it needs no colour. */
export function renderDot(isHere: boolean): TemplateResult {
  return html`<i class="dot ${isHere ? 'here' : ''}"></i>`;
}

/** A long name gives way to the word after it. */
export function renderPresence(game: OnlineGame, seat: number): TemplateResult {
  const isHere = game.present[seat] ?? false;
  return html`<span class="presence">${renderDot(isHere)}<bdi>${nameAt(game, seat)}</bdi> <span>${isHere ? 'here' : 'away'}</span></span>`;
}

/** In one line. Several have a dot each, in the order of the scores. */
export function renderCompany(game: OnlineGame): TemplateResult {
  const others = otherSeats(game);
  const here = others.filter((seat) => game.present[seat]);
  const [only, second] = here.length > 0 ? here : others;
  if (only !== undefined && second === undefined) return renderPresence(game, only);
  const whole = here.length > 0 ? `${listNames(game, here)} are here` : 'The others are away';
  return html`<span class="presence" title=${whole}>
    ${others.map((seat) => renderDot(here.includes(seat)))}
    <span aria-hidden="true">${here.length > 0 ? `${here.length} here` : 'All away'}</span>
    <span class="unseen">${whole}</span>
  </span>`;
}
