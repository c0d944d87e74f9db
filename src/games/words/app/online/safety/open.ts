// The ways to the sheets for blocking and reporting, which load when they are first wanted.
import { html, nothing } from 'lit';
import { msg } from '../../../../../app/text.ts';
import type { NamedPlayer } from '../../../../../online/safety.ts';
import type { WordsSummary } from '../../../rules/online-game.ts';
import type { OnlineApp } from '../interfaces.ts';
import { otherSeats } from '../summary.ts';

const load = () => import('./sheets.ts');

/** Each resolves when its sheet is closed. */
export function openPlayer(online: OnlineApp, player: NamedPlayer): Promise<void> {
  return online.app.runWhenLoaded(load(), ({ PlayerSheet }) => PlayerSheet.open(online, player));
}

export function openBlocked(online: OnlineApp): Promise<void> {
  return online.app.runWhenLoaded(load(), ({ BlockedSheet }) => BlockedSheet.open(online));
}

export function openOpponents(online: OnlineApp, game: WordsSummary): Promise<void> {
  // A summary that an earlier release stored has no ids.
  const identified = game.playerIds ? game : online.client.games.fetch(game.id);
  return online.app.runWhenLoaded(Promise.all([load(), identified]), ([sheets, known]) =>
    sheets.openOpponents(online, known ?? game),
  );
}

/** A deleted player has no id. */
export function hasOpponents(game: WordsSummary): boolean {
  return otherSeats(game).some((seat) => game.playerIds?.[seat] !== null);
}

export function renderBlockOrReport(online: OnlineApp, game: WordsSummary): unknown {
  if (!hasOpponents(game)) return nothing;
  return html`<button @click=${() => openOpponents(online, game)}>${msg('Block or report')}</button>`;
}
