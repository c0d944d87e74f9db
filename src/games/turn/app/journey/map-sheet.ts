import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { icon } from '../../../../app/kit/icons.ts';
import { GameSheet } from '../../../../app/kit/sheet.ts';
import { msg, str } from '../../../../app/text.ts';
import { consumeKey } from '../../../../ui/keys.ts';
import { renderStars, STAR } from '../../elements/stars.ts';
import { MOST_STARS } from '../../rules/journey/stage.ts';
import { DOWN, LEFT, RIGHT } from '../../rules/tile.ts';
import { type JourneyStage, stages, type World, worlds } from '../../search/journey/stages.ts';
import { FACE_SHAPES, forFace } from '../../view/shapes.ts';
import { formatStars } from '../counts.ts';
import { aboutWorld, nameOfStage, nameOfWorld } from '../data-texts.ts';
import type { TurnApp } from '../turn-app.ts';
import { emblemOf, LOCK_ICON } from './icons.ts';
import { loadProgress, numberOf, type Progress } from './progress.ts';
import { offerStage, StageSheet } from './stage-sheet.ts';

// A world's road runs to and fro, with three stages on each straight and one on each bend. It is 100 units wide.
const STAGES_PER_ROW = 4;
const SPACING = 22;
const BEND_RADIUS = 15.5;
const MARGIN = 13;

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

interface Place {
  x: number;
  y: number;
  /** The way that the road goes on, which the stage's tile points. */
  face: number;
  /** The road to here from the place before, as part of an SVG path. */
  road: string;
}

function placeOf(index: number): Place {
  const row = Math.floor(index / STAGES_PER_ROW);
  const step = index % STAGES_PER_ROW;
  const direction = row % 2 === 0 ? 1 : -1;
  const isBend = step === STAGES_PER_ROW - 1;
  const x = 50 + direction * (isBend ? SPACING + BEND_RADIUS : (step - 1) * SPACING);
  const y = MARGIN + BEND_RADIUS * (2 * row + Number(isBend));
  const arc = (isClockwise: boolean): string =>
    `A${BEND_RADIUS} ${BEND_RADIUS} 0 0 ${Number(isClockwise)} ${x} ${y}`;
  if (isBend) return { x, y, face: DOWN, road: arc(direction > 0) };
  const leavesBend = step === 0 && row > 0;
  return { x, y, face: direction > 0 ? RIGHT : LEFT, road: leavesBend ? arc(direction < 0) : `H${x}` };
}

/** From the world's edge through that many stages. */
function roadThrough(count: number): string {
  return `M0 ${MARGIN}${Array.from({ length: count }, (_, index) => placeOf(index).road).join('')}`;
}

function renderStarTotal(progress: Progress, among: readonly JourneyStage[]): TemplateResult {
  const earned = progress.countStars(among);
  const total = MOST_STARS * among.length;
  return html`<p class="star-total earned">
    ${icon(STAR)} ${msg(html`<b>${earned}</b> of ${total} <span class="visually-hidden">stars</span>`)}
  </p>`;
}

function describeOpenStage(stage: JourneyStage, stars: number, isNext: boolean): string {
  const number = numberOf(stage);
  const name = nameOfStage(stage);
  const result = stars > 0 ? formatStars(stars) : msg('not yet won', { desc: 'Of a stage.' });
  return isNext
    ? msg(str`Stage ${number}, next, ${name}, ${result}`)
    : msg(str`Stage ${number}, ${name}, ${result}`);
}

function renderTile(face: number): TemplateResult {
  const { outline, quarters } = forFace(FACE_SHAPES, face);
  return html`<svg class="map-tile" viewBox="-46 -46 92 92" aria-hidden="true">
    <path d=${outline} transform="rotate(${90 * quarters})" />
  </svg>`;
}

/** Journey's worlds, each a road of stages with the player's stars. */
@customElement('turn-map-sheet')
export class MapSheet extends GameSheet<TurnApp> {
  readonly heading = msg('Journey');
  override readonly size = 'wide';
  protected override readonly data = this.load(() => loadProgress(this.app));

  protected override opened(): void {
    const next = this.querySelector<HTMLElement>('[aria-current]');
    next?.scrollIntoView({ block: 'center' });
    next?.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    const progress = this.data.value;
    if (!progress) return nothing;
    const { next } = progress;
    const number = next && numberOf(next);
    const onward = next
      ? html`<button class="primary large" @click=${() => offerStage(this.game, next)}>${msg(str`Play stage ${number}`)}</button>`
      : html`<p class="success">${msg('Every star is yours!')}</p>`;
    return html`<div class="worlds" @keydown=${this.#onKey}>
        ${worlds.map((world) => this.#renderWorld(world, progress, next))}
      </div>
      <div class="pinned map-footer">${renderStarTotal(progress, stages)} ${onward}</div>`;
  }

  #renderWorld(world: World, progress: Progress, next?: JourneyStage): TemplateResult {
    const { length } = world.stages;
    const height = placeOf(length - 1).y + MARGIN + 2;
    const isOpen = world.stages.some((stage) => progress.isOpen(stage));
    // A link can open a stage further on, which the road has not reached.
    const firstClosed = world.stages.findIndex((stage) => !progress.isOpen(stage));
    const reached = firstClosed < 0 ? length : firstClosed;
    const isPassed = world.stages.every((stage) => progress.isPassed(stage));
    const wholeRoad = `${roadThrough(length)}H${placeOf(length - 1).face === RIGHT ? 100 : 0}`;
    const items = world.stages.map((stage, index) => {
      const { x, y, face } = placeOf(index);
      return html`<li style=${styleMap({ left: `${x}%`, top: `${(100 * y) / height}%` })}>
        ${this.#renderStage(stage, renderTile(face), progress, stage === next)}
      </li>`;
    });
    return html`<section class="world" data-world=${world.number} aria-labelledby="world-${world.number}">
      <div class="world-top">
        <span class="emblem">${icon(emblemOf(world.number))}</span>
        <h3 id="world-${world.number}">${nameOfWorld(world)}</h3>
        ${isOpen ? renderStarTotal(progress, world.stages) : html`<p class="star-total">${icon(LOCK_ICON)} ${msg('Locked', { id: 'world-locked', desc: 'Of a world that the player has not reached.' })}</p>`}
        <small>${aboutWorld(world)}</small>
      </div>
      <div class="world-road">
        <svg viewBox="0 0 100 ${height}" aria-hidden="true">
          <path class="watermark" transform="translate(9 20) scale(3.4)" d=${emblemOf(world.number)} />
          <path class="road" d=${wholeRoad} />
          <path class="road-marks" d=${wholeRoad} />
          <path class="travelled" d=${isPassed ? wholeRoad : roadThrough(reached)} />
        </svg>
        <ol aria-hidden=${isOpen ? nothing : 'true'}>${items}</ol>
      </div>
    </section>`;
  }

  #renderStage(
    stage: JourneyStage,
    tile: TemplateResult,
    progress: Progress,
    isNext: boolean,
  ): TemplateResult {
    const number = numberOf(stage);
    if (!progress.isOpen(stage))
      return html`<span class="map-stage closed" role="img" aria-label=${msg(str`Stage ${number}, locked`)}>${tile}${icon(LOCK_ICON)}</span>`;
    const stars = progress.starsOf(stage);
    const label = describeOpenStage(stage, stars, isNext);
    return html`<button class="map-stage ${stars > 0 ? 'cleared' : ''}" aria-label=${label} title=${nameOfStage(stage)}
      aria-current=${isNext ? 'step' : nothing} @click=${() => StageSheet.open(this.game, stage)}>
      ${tile}<b>${number}</b> ${isNext && stars === 0 ? html`<em>${msg('Next', { id: 'map-next', desc: 'A short badge on the stage to play next.' })}</em>` : renderStars(stars)}
    </button>`;
  }

  /** The arrow keys go along the road, and Home and End to its first and last open stage. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.altKey || event.metaKey) return;
    const open = [...this.querySelectorAll<HTMLElement>('button.map-stage')];
    const step = ARROW_STEPS[event.key];
    const ends: Record<string, HTMLElement | undefined> = { Home: open[0], End: open.at(-1) };
    const target = step ? open[open.indexOf(event.target as HTMLElement) + step] : ends[event.key];
    if (!target) return;
    consumeKey(event);
    target.focus();
  };
}
