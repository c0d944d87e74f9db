import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pluralise } from '../../../../app/kit/format.ts';
import { icon } from '../../../../app/kit/icons.ts';
import { GameSheet } from '../../../../app/kit/sheet.ts';
import { renderStars } from '../../elements/stars.ts';
import { formatBoard } from '../../rules/index.ts';
import { parseStage } from '../../rules/journey/parse-stage.ts';
import { goalsOf, MOST_STARS, type Stage } from '../../rules/journey/stage.ts';
import type { JourneyStage } from '../../search/journey/stages.ts';
import { isTutorial } from '../../search/journey/stages.ts';
import type { TurnApp } from '../turn-app.ts';
import { CRATE_ICON, emblemOf, LAMP_ICON, LOCK_ICON, SHIELD_ICON, TURN_ICON } from './icons.ts';
import { playStage } from './play.ts';
import { loadProgress, numberOf, turnsForStars, worldOf } from './progress.ts';

/** Shows a stage's card first, except in the tutorial, where it would only be in the way. */
export function offerStage(turn: TurnApp, stage: JourneyStage): Promise<void> {
  return isTutorial(stage) ? playStage(turn, stage) : StageSheet.open(turn, stage);
}

function renderGoals(stage: Stage): TemplateResult {
  const { lamps, crates, shields } = goalsOf(stage);
  const counts = [
    [LAMP_ICON, lamps, lamps > stage.lamps.length ? 'lamp hit' : 'lamp'],
    [CRATE_ICON, crates, 'crate'],
    [SHIELD_ICON, shields, 'shield'],
    [TURN_ICON, stage.turns, 'turn'],
  ] as const;
  const items = counts
    .filter(([, count]) => count > 0)
    .map(
      ([path, count, noun]) =>
        html`<li>${icon(path)} <b>${count}</b> <small>${noun}${count === 1 ? '' : 's'}</small></li>`,
    );
  return html`<ul class="stage-goals" aria-label="Goals and turns">${items}</ul>`;
}

function renderStarTurns(stage: Stage): TemplateResult {
  const items = [MOST_STARS - 1, MOST_STARS].map(
    (stars) => html`<li>${renderStars(stars)} in ${pluralise(turnsForStars(stage, stars), 'turn')}</li>`,
  );
  return html`<ul class="stage-stars" aria-label="Turns for stars">${items}</ul>`;
}

function renderLocks({ lockedPercent }: Stage, locks: number): unknown {
  const rules = [
    locks > 0 && `A miss locks ${pluralise(locks, 'tile')}.`,
    lockedPercent > 0 && `${lockedPercent}% of new tiles arrive locked.`,
  ].filter(Boolean);
  return rules.length > 0 ? html`<p class="stage-locks">${icon(LOCK_ICON)} ${rules.join(' ')}</p>` : nothing;
}

/** The card before a stage: its layout, its goals and what its stars need. */
@customElement('turn-stage-sheet')
export class StageSheet extends GameSheet<TurnApp> {
  readonly heading: string;
  protected override readonly data = this.load(() => loadProgress(this.app));

  constructor(
    turn: TurnApp,
    private readonly stage: JourneyStage,
  ) {
    super(turn);
    this.heading = `${numberOf(stage)}. ${stage.name}`;
  }

  /** So that Enter goes straight on from one stage to the next. */
  protected override opened(): void {
    this.querySelector<HTMLElement>('.primary')?.focus();
  }

  protected override render(): unknown {
    const progress = this.data.value;
    if (!progress) return nothing;
    const { stage, grid, locks } = parseStage(this.stage.stage);
    const world = worldOf(this.stage);
    const best = progress.starsOf(this.stage);
    const unfinished = progress.unfinishedTry(this.stage);
    const play = (): unknown =>
      unfinished ? this.game.resume(unfinished) : playStage(this.game, this.stage);
    const isNewWorld = world.stages[0] === this.stage;
    return html`<div class="stage-card" data-world=${world.number}>
      <div class="stage-picture">
        <p class="stage-world">
          ${icon(emblemOf(world.number))} <b>${world.name}</b>
          ${best > 0 ? html`<span>Best ${renderStars(best)}</span>` : nothing}
        </p>
        <turn-picture position=${formatBoard(grid)} .stage=${stage} theme=${this.theme}></turn-picture>
        <p>${isNewWorld ? world.about : stage.tip}</p>
      </div>
      ${renderGoals(stage)} ${renderStarTurns(stage)} ${renderLocks(stage, locks)}
      <button class="primary large" @click=${play}>
        ${unfinished ? 'Resume' : 'Play'}
      </button>
    </div>`;
  }
}
