// The review in words and figures.
import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../../../../app/kit/format.ts';
import { signed } from '../../../../app/kit/widgets.ts';
import type { Turn } from '../../rules/index.ts';
import { type RatedMove, WITHDRAWN } from '../../workshop.ts';
import { type Analysis, costOf, type Reviewed } from './analysis.ts';
import { nameOfMove } from './rated-board.ts';

const MOVES_SHOWN = 4;

/** The move made, and then the best of the others. */
export function movesOf({ made, best }: Reviewed): RatedMove[] {
  const others = best.filter(({ move }) => move !== made?.move);
  return [...(made ? [made] : []), ...others].slice(0, MOVES_SHOWN);
}

/** What the board shows until the player picks another: the play that was missed, or the one that was found. */
export function mainMoveOf(review: Reviewed): RatedMove | undefined {
  return costOf(review) > 0 ? review.best[0] : (review.made ?? review.best[0]);
}

export function describeMove(review: Reviewed, name: string): string {
  const {
    turn,
    made,
    best: [best],
  } = review;
  const opening = `Move ${turn + 1}, ${name}:`;
  if (review.move === WITHDRAWN) return `${opening} the play is withdrawn.`;
  if (!made || !best) return `${opening} not rated.`;
  if (costOf(review) === 0) return `${opening} nothing beats ${nameOfMove(made)}.`;
  const why = best.score <= made.score && best.leave ? `, for keeping ${best.leave}` : '';
  return `${opening} ${nameOfMove(best)} was about ${counted(costOf(review), 'point')} better${why}.`;
}

/** A seat's totals, and the way to its biggest misses. */
export function renderSummary(
  analysis: Analysis,
  seat: number,
  turn: number,
  goTo: (turn: number) => void,
): TemplateResult {
  if (!analysis.done) {
    return html`<div class="costliest"><progress aria-label="Moves rated" max=${analysis.length} value=${analysis.moves.length}></progress></div>`;
  }
  const moves = analysis.of(seat);
  const found = moves.filter((move) => costOf(move) === 0).length;
  const missed = moves.reduce((sum, move) => sum + costOf(move), 0);
  const buttons = analysis.costliest(seat).map(
    (move) => html`<button aria-pressed=${move.turn === turn} @click=${() => goTo(move.turn)}>
      <small>Move ${move.turn + 1}</small> ${signed(-costOf(move))}
    </button>`,
  );
  return html`<div class="costliest row misses" role="group" aria-label="Biggest misses">
    <p><span><b>${found} of ${moves.length}</b> best</span> <span><b>${missed}</b> points missed</span></p>
    ${buttons}
  </div>`;
}

/** An imported game's notes, by move. A penalty or a bonus is no move of its own, so its note joins the last. */
export function notesOf(log: readonly Turn[]): string[] {
  const notes: string[] = [];
  for (const { type, note = '' } of log) {
    const isExtra = type === 'challenge' || type === 'time' || type === 'leftovers';
    notes.push(isExtra ? `${notes.pop() ?? ''}\n${note}`.trim() : note);
  }
  return notes;
}

export function renderWarnings(warnings: string[]): unknown {
  if (warnings.length === 0) return nothing;
  return html`<details class="warnings">
    <summary>${counted(warnings.length, 'warning')} about the file</summary>
    <ul tabindex="0">${warnings.map((warning) => html`<li>${warning}</li>`)}</ul>
  </details>`;
}
