// One player's chance of winning before each move, and at the end.

import { html, nothing } from 'lit';
import { msg, str } from '../../../../app/text.ts';
import { hasFinished } from '../../rules/ending.ts';
import { type State, viewFor, winners } from '../../rules/index.ts';
import { winChance } from '../../search/win-chance.ts';
import { renderVerbatim } from '../summary.ts';
import { formatChance, type Reviewed } from './review.ts';

const HEIGHT = 100;

function lastChance(game: State, seat: number): number {
  if (!hasFinished(game)) return winChance(viewFor(game), seat);
  const seats = winners(game);
  return seats.includes(seat) ? 1 / seats.length : 0;
}

/** With an empty bag, two players hide nothing, so the review's search has found who wins with best play. */
function chanceBefore({ view, best: [top] }: Reviewed, seat: number): number {
  const { inBag, scores, rack, held, toPlay } = view;
  if (!top || inBag > 0 || scores.length > 2 || rack.length !== held[toPlay]) return winChance(view, seat);
  const lead = (scores[toPlay] as number) - (scores[1 - toPlay] as number) + top.worth;
  return (1 + Math.sign(seat === toPlay ? lead : -lead)) / 2;
}

/** While a play awaits its ruling, its points may not last, so that position has the chance of the next. */
export function chancesOf(rated: readonly Reviewed[], game: State, seat: number): number[] {
  const chances = [lastChance(game, seat)];
  for (const review of rated.toReversed()) {
    const { view, line, isAcceptance } = review;
    const awaitsRuling = isAcceptance || line.type === 'withdrawn' || view.held.includes(0);
    chances.unshift(awaitsRuling ? (chances[0] as number) : chanceBefore(review, seat));
  }
  return chances;
}

function describeBiggestSwing(chances: readonly number[]): string {
  const swings = chances.slice(1).map((chance, turn) => Math.abs(chance - (chances[turn] as number)));
  const number = swings.indexOf(Math.max(...swings)) + 1;
  const [from, to] = [chances[number - 1], chances[number]].map(formatChance);
  return msg(str`By scores and tiles left, it changed most at move ${number}, from ${from} to ${to}.`);
}

interface ChanceGraph {
  chances: readonly number[];
  /** The player's. */
  name: string;
  /** The moves before the position on the board. */
  turn: number;
  goTo(turn: number): void;
}

/** An unseen slider gives it keys and a voice. Pointers are left to the picture, so a finger can scroll over it. */
export function renderChanceGraph({ chances, name, turn, goTo }: ChanceGraph): unknown {
  const last = chances.length - 1;
  if (last === 0) return nothing;
  const heightOf = (chance = 0): string => (HEIGHT * (1 - chance)).toFixed(1);
  const points = chances.map((chance, index) => `${index},${heightOf(chance)}`).join(' ');
  const point = (event: MouseEvent): void => {
    const picture = event.currentTarget as Element;
    const { left, width } = picture.getBoundingClientRect();
    const share = (event.clientX - left) / width;
    goTo(Math.round(last * (picture.matches(':dir(rtl)') ? 1 - share : share)));
  };
  const drag = (event: PointerEvent): unknown =>
    event.pointerType === 'mouse' && event.buttons === 1 && point(event);
  const chance = formatChance(chances[turn]);
  const number = turn + 1;
  const position = turn < last ? msg(str`${chance} before move ${number}`) : msg(str`${chance} at the end`);
  return html`<section class="chances">
    <h3><span>${msg('Chance of winning')} · ${renderVerbatim(name)}</span> <b>${chance}</b></h3>
    <div class="plot">
      <svg viewBox="0 0 ${last} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true" @click=${point} @pointermove=${drag}>
        <polygon points="0,${HEIGHT / 2} ${points} ${last},${HEIGHT / 2}" />
        <path class="even" d="M0 ${HEIGHT / 2}H${last}" />
        <polyline points=${points} />
        <path class="cursor" d="M${turn} 0V${HEIGHT}" />
        <path class="dot" d="M${turn} ${heightOf(chances[turn])}h0" />
      </svg>
      <input
        type="range"
        aria-label=${msg('Chance of winning')}
        aria-describedby="biggest-swing"
        aria-valuetext=${position}
        max=${last}
        .valueAsNumber=${turn}
        @input=${(event: InputEvent) => goTo((event.target as HTMLInputElement).valueAsNumber)}
      />
    </div>
    <p id="biggest-swing">${describeBiggestSwing(chances)}</p>
  </section>`;
}
