import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../../../../app/text.ts';
import type { ListedPlayer } from '../../../../../online/offers.ts';
import { renderVerbatim } from '../../summary.ts';
import { renderDot } from '../game/status.ts';
import type { OnlineApp } from '../interfaces.ts';
import { renderRating } from '../ratings/rating.ts';

export function describePresence(isHere: boolean): string {
  return isHere
    ? msg('here', { desc: 'After a player’s name: is online now.' })
    : msg('away', { desc: 'After a player’s name: is not online now.' });
}

/** A quiet button, which leads to Block and Report. `closed` is called when the player is back from there. */
export function renderListedPlayer(
  online: OnlineApp,
  player: ListedPlayer,
  closed?: () => unknown,
): TemplateResult {
  const { name, present, rating } = player;
  const open = async (): Promise<void> => {
    await online.openBlockOrReport(player);
    closed?.();
  };
  return html`<button class="listed-player" aria-haspopup="dialog" @click=${open}>
    ${renderDot(present)}<b>${renderVerbatim(name)}</b> ${rating ? renderRating(rating) : nothing}
    <span>${describePresence(present)}</span>
  </button>`;
}
