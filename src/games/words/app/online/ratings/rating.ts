// A rating as the player sees it, by itself and on a game's ending card.
import { html, nothing, type TemplateResult } from 'lit';
import { signed } from '../../../../../app/kit/format.ts';
import { msg } from '../../../../../app/text.ts';
import type { Rating, RatingChange } from '../../../../../online/ratings.ts';
import type { ShownGame } from '../interfaces.ts';

/** Such as `1662?`. As in chess, a rating's digits are not grouped, and a question mark makes it provisional. */
export function renderRating({ rating, provisional }: Rating): TemplateResult {
  const word = msg('provisional', { desc: 'Read aloud after a rating that is still uncertain.' });
  const mark = html`<span aria-hidden="true">?</span><span class="visually-hidden"> (${word})</span>`;
  return html`<bdi class="player-rating" dir="ltr">${rating}${provisional ? mark : nothing}</bdi>`;
}

/** Goes wherever a player posts or joins an open game. */
export function describeListing(): string {
  return msg(
    'Playing an open game puts you in the table of ratings, unless you choose otherwise under Ratings.',
  );
}

function renderChange(who: string, rating: RatingChange): TemplateResult {
  const change = rating.change === 0 ? '±0' : signed(rating.change);
  return html`<span class="whose">${who}</span> ${renderRating(rating)} <bdi dir="ltr">${change}</bdi> `;
}

/** Both players' new ratings, as a quiet button that opens the table. An unrated game has none. */
export function renderRatingChanges({ game, online }: ShownGame): unknown {
  const [own, other] = [game.ratings?.[game.seat], game.ratings?.[1 - game.seat]];
  if (!own || !other) return nothing;
  return html`<button class="rating-changes" aria-haspopup="dialog" @click=${() => online.openRatings()}>
    <b>${renderChange(msg('Your rating'), own)}</b>
    ${renderChange(msg('Opponent'), other)}
  </button>`;
}
