// A game's missed bingos and phonies, each of which leads to its move.

import { html, nothing, type TemplateResult } from 'lit';
import { msg, str } from '../../../../app/text.ts';
import type { State } from '../../rules/index.ts';
import { candidatesOf, hasPartialRack, isBeaten, type RatedMove } from '../../search/review-ratings.ts';
import { namesOfPlayers } from '../names.ts';
import { renderVerbatim } from '../summary.ts';
import { formatPoints } from './reason-text.ts';
import type { Reviewed } from './review.ts';

/** The best bingo that ranks above a move that was none. */
function missedBingoOf(review: Reviewed): RatedMove | undefined {
  const { made } = review;
  if (!made || made.isBingo || !isBeaten(review)) return undefined;
  const ranked = candidatesOf(review);
  return ranked.slice(0, ranked.indexOf(made)).find(({ isBingo }) => isBingo);
}

interface Findings {
  game: State;
  rated: readonly Reviewed[];
  /** Whose missed bingos are listed. Every player's phonies are, since to let one stand is a miss too. */
  seat: number;
  /** Whether the review's word list is known to be the one that the game was played with. */
  hasOwnList: boolean;
  show(turn: number, move?: RatedMove): void;
}

function renderEntry(turn: number, words: string, detail: unknown, show: () => void): TemplateResult {
  const number = turn + 1;
  return html`<li><button @click=${show}>
    <b>${renderVerbatim(words)}</b> <small>${msg(str`Move ${number}`)} · ${detail}</small>
  </button></li>`;
}

function renderList(
  heading: unknown,
  entries: TemplateResult[],
  remark: unknown,
  none = msg('None', { id: 'no-findings', desc: 'No missed bingos, or no phonies.' }),
): TemplateResult {
  return html`<section class="findings">
    <h3>${heading}</h3>
    ${entries.length > 0 ? html`<ul>${entries}</ul>` : html`<p>${none}</p>`}
    ${remark}
  </section>`;
}

function renderBingos({ rated, seat, show }: Findings, names: string[]): TemplateResult {
  const entries = rated.flatMap((review) => {
    const bingo = review.line.seat === seat && missedBingoOf(review);
    return bingo
      ? renderEntry(review.turn, bingo.word, formatPoints(bingo.score), () => show(review.turn, bingo))
      : [];
  });
  const remark = html`<p>${msg('A bingo counts if it is among the five best moves, and better than the move played.')}</p>`;
  const isUnsure = rated.some(
    (review) => review.isChoice && review.line.seat === seat && hasPartialRack(review),
  );
  const none = isUnsure ? msg('None among the known tiles, but not every rack is fully known.') : undefined;
  return renderList(html`${msg('Missed bingos')} · ${renderVerbatim(names[seat])}`, entries, remark, none);
}

function renderPhonies({ rated, hasOwnList, show }: Findings, names: string[]): TemplateResult {
  const phonies = rated.filter(({ unlisted, isWithdrawn }) => unlisted.length > 0 || isWithdrawn);
  const entries = phonies.map(({ turn, line, made, unlisted, isWithdrawn }) => {
    const fate = isWithdrawn ? msg('challenged off') : msg('left standing');
    // The game's list may lack a word that the review's has.
    const words = unlisted.length > 0 ? unlisted : line.words;
    const detail = html`${renderVerbatim(names[line.seat])} · ${fate}`;
    return renderEntry(turn, words.join(', '), detail, () => show(turn, made));
  });
  const remark = html`<p>${msg('The game may have had another word list, so a word that stood may be good there.')}</p>`;
  const isInDoubt = !hasOwnList && phonies.some(({ isWithdrawn }) => !isWithdrawn);
  return renderList(msg('Phonies'), entries, isInDoubt ? remark : nothing);
}

export function renderFindings(findings: Findings): TemplateResult {
  const { game, hasOwnList } = findings;
  const names = namesOfPlayers(game.players);
  const mayHavePhonies = game.challenge || game.source || !hasOwnList;
  return html`${renderBingos(findings, names)}${mayHavePhonies ? renderPhonies(findings, names) : nothing}`;
}
