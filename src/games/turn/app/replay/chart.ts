import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Playback } from '../../../../app/replay/playback.ts';
import type { RatedRange, Reviewed } from './review.ts';

/** In the chart's own units, where it is 100 high and a move is 1 wide. */
const WORTH_HEIGHT = 66;
const LUCK_HEIGHT = 15;
const LUCK_LINE = 100 - LUCK_HEIGHT;
const BAR_WIDTH = 0.8;

/** One path for a whole series, so that a long game is still a few nodes. */
function bars(moves: readonly Reviewed[], base: number, heightOf: (move: Reviewed) => number): string {
  const bar = (move: Reviewed, index: number): string =>
    `M${index + (1 - BAR_WIDTH) / 2} ${base}v${(-heightOf(move)).toFixed(1)}h${BAR_WIDTH}V${base}z`;
  return moves.map(bar).join('');
}

/** A worth can be negative, as a miss's often is. The gap to the best is then kept, and the bar starts at 0. */
const playedWorth = (move: Reviewed): number => Math.max(0, move.value);
const bestWorth = (move: Reviewed): number => playedWorth(move) + move.cost;

/** Above, each move's worth within the best one's. Below, how far its points fell from their average. */
export function renderChart(
  moves: Reviewed[],
  { first, length }: RatedRange,
  playback: Playback,
  hasLuck: boolean,
): TemplateResult {
  const base = hasLuck ? WORTH_HEIGHT : 100;
  const perWorth = base / Math.max(1, ...moves.map(bestWorth));
  const perLuck = LUCK_HEIGHT / Math.max(1, ...moves.map(({ luck }) => Math.abs(luck)));
  const onClick = (event: MouseEvent): void => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    playback.goTo(first + Math.floor(((event.clientX - left) / width) * length));
  };
  const luck = svg`<path class="luck" d=${bars(moves, LUCK_LINE, (move) => move.luck * perLuck)} />
    <path class="axis" d="M0 ${LUCK_LINE}H${length}" />`;
  return html`<figure class="chart">
    <svg viewBox="0 0 ${length} 100" preserveAspectRatio="none" role="img" aria-label="Each move against the best one" @click=${onClick}>
      <rect class="cursor" x=${playback.turn - first} width="1" height="100" />
      <path class="best" d=${bars(moves, base, (move) => bestWorth(move) * perWorth)} />
      <path class="played" d=${bars(moves, base, (move) => playedWorth(move) * perWorth)} />
      ${hasLuck ? luck : nothing}
    </svg>
    <figcaption>
      <span class="played">Played</span><span class="best">Best</span>${hasLuck ? html`<span class="luck">Luck</span>` : nothing}
      ${first > 0 ? `Last ${length} moves` : nothing}
    </figcaption>
  </figure>`;
}
