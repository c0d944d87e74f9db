// A turn's candidates, each with its score, the tiles that it keeps, its value and, once simulated, its chance.

import { html, nothing, type TemplateResult } from 'lit';
import { locale, msg } from '../../../../app/text.ts';
import {
  bestMoveOf,
  candidatesOf,
  hasPartialRack,
  type RatedMove,
  type RatedPosition,
} from '../../search/review-ratings.ts';
import { renderVerbatim } from '../summary.ts';
import { formatChance, renderMoveName, startOf } from './review.ts';
import { bestLabel, playedLabel, type ReviewBoard } from './review-board.ts';

function renderTenths(points: number, signDisplay: 'auto' | 'exceptZero'): TemplateResult {
  const text = points.toLocaleString(locale(), { minimumFractionDigits: 1, signDisplay });
  return html`<bdi dir="ltr">${text.replace('-', '−')}</bdi>`;
}

function renderRow(move: RatedMove, review: RatedPosition, board: ReviewBoard): TemplateResult {
  const { score, leave, leaveWorth, worth, winChance } = move;
  const isMade = move === review.made;
  const isBest = move === bestMoveOf(review);
  const labels = [isMade && playedLabel(), isBest && bestLabel()];
  // A click on the button comes here too.
  return html`<tr @click=${() => board.show(move)}>
    <th scope="row"><button aria-pressed=${board.isLaid(move)}>
      <b>${renderMoveName(move)}</b>
      <small>${renderVerbatim(startOf(move))} <em>${labels.filter(Boolean).join(' · ')}</em></small>
    </button></th>
    <td>${score}</td>
    <td>${renderVerbatim(leave || '–')} ${leave && leaveWorth !== undefined ? html`<small>${renderTenths(leaveWorth, 'exceptZero')}</small>` : nothing}</td>
    <td>${renderTenths(worth, 'auto')}</td>
    ${winChance === undefined ? nothing : html`<td><b>${formatChance(winChance)}</b></td>`}
  </tr>`;
}

function explainColumns({ leaveWorth, winChance }: RatedMove): string {
  const value =
    leaveWorth === undefined
      ? msg('Value is what a move gains by the end of the game.')
      : msg('Value is the score plus the worth of the tiles kept.');
  return winChance === undefined
    ? value
    : `${value} ${msg('Wins also allows for the replies, so it decides the order.')}`;
}

export function renderMoveTable(review: RatedPosition, board: ReviewBoard): unknown {
  const moves = candidatesOf(review);
  const [first] = moves;
  if (!first) return nothing;
  const caveat = hasPartialRack(review) ? msg('Only part of the rack is known.') : '';
  return html`<table class="candidates">
    <caption>${explainColumns(first)} ${caveat}</caption>
    <thead><tr>
      <th scope="col">${msg('Move', { id: 'column-move', desc: 'Heads a column of plays and exchanges.' })}</th>
      <th scope="col">${msg('Score', { id: 'column-score', desc: 'Heads a narrow column: the points of a move.' })}</th>
      <th scope="col">${msg('Keeps', { id: 'column-keeps', desc: 'Heads a narrow column: the tiles left on the rack.' })}</th>
      <th scope="col">${msg('Value', { id: 'column-value', desc: 'Heads a narrow column: the equity of a move.' })}</th>
      ${first.winChance === undefined ? nothing : html`<th scope="col">${msg('Wins', { id: 'column-wins', desc: 'Heads a narrow column: the chance of winning.' })}</th>`}
    </tr></thead>
    <tbody>${moves.map((move) => renderRow(move, review, board))}</tbody>
  </table>`;
}
