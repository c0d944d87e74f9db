// The review in words and figures.
import { html, type TemplateResult } from 'lit';
import { counted, formatNumber } from '../../../../app/kit/format.ts';
import { renderFigures, signed } from '../../../../app/kit/widgets.ts';
import { type Analysis, costOf, type Reviewed } from '../../../../app/replay/replay-screen.ts';

function describeCost(move: Reviewed): string {
  if (move.wasted === undefined) return signed(-costOf(move));
  return move.wasted === Infinity ? 'dead end' : `+${counted(move.wasted, 'turn')}`;
}

export function describeMove(move: Reviewed, isPuzzle: boolean): string {
  const { best, luck, wasted } = move;
  const cost = costOf(move);
  const opening = `Move ${move.turn + 1}, ${move.move},`;
  if (isPuzzle) {
    if (wasted === undefined) return `${opening} had no solution to be measured by.`;
    if (wasted === 0) return `${opening} was on a shortest way.`;
    return `${opening} ${wasted === Infinity ? 'left no solution' : `added ${counted(wasted, 'turn')}`}. Best was ${best}.`;
  }
  const worth = cost > 0 ? `was about ${formatNumber(cost)} points worse than ${best}` : 'was the best';
  return `${opening} ${worth}. Luck ${signed(luck)}.`;
}

/** Words for the cells of the played move and the best one. */
export function marksOf(move: Reviewed): Record<string, string> {
  const label = (text: string, word: string): string[][] => text.split('-').map((cell) => [cell, word]);
  const best = costOf(move) > 0 ? move.best : move.move;
  return Object.fromEntries([...label(move.move, 'Played'), ...label(best, 'Best')]);
}

export function renderTotals(analysis: Analysis, isPuzzle: boolean): TemplateResult {
  const best = analysis.total((move) => Number(isPuzzle ? move.wasted === 0 : costOf(move) === 0));
  const count = ['Best moves', `${best} of ${analysis.moves.length}`] as const;
  if (isPuzzle) return renderFigures([count]);
  const luck = signed(analysis.total((move) => move.luck));
  return renderFigures([count, ['Points missed', analysis.total(costOf)], ['Luck', luck]]);
}

export function renderCostliest(
  analysis: Analysis,
  turn: number,
  goTo: (turn: number) => void,
): TemplateResult {
  if (!analysis.done) {
    return html`<div class="costliest"><progress aria-label="Moves rated" max=${analysis.length} value=${analysis.moves.length}></progress></div>`;
  }
  const buttons = analysis.costliest.map(
    (move) => html`<button aria-pressed=${move.turn === turn} @click=${() => goTo(move.turn)}>
      <small>Move ${move.turn + 1}</small> ${describeCost(move)}
    </button>`,
  );
  return html`<div class="costliest row" role="group" aria-label="Costliest moves">
    ${buttons.length > 0 ? buttons : html`<p>No better move was found.</p>`}
  </div>`;
}
