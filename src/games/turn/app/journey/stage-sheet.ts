import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { icon } from '../../../../app/kit/icons.ts';
import { GameSheet } from '../../../../app/kit/sheet.ts';
import { locale, msg, plural, str } from '../../../../app/text.ts';
import { renderStars } from '../../elements/stars.ts';
import { formatBoard } from '../../rules/index.ts';
import { goalsOf } from '../../rules/journey/goals.ts';
import { parseStage } from '../../rules/journey/parse-stage.ts';
import { MOST_STARS, type Stage } from '../../rules/journey/stage.ts';
import type { JourneyStage } from '../../search/journey/stages.ts';
import { isTutorial } from '../../search/journey/stages.ts';
import { aboutWorld, nameOfStage, nameOfWorld, textsOfStage } from '../data-texts.ts';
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
    [LAMP_ICON, lamps, lamps > stage.lamps.length ? msg('lamp hit | lamp hits') : msg('lamp | lamps')],
    [CRATE_ICON, crates, msg('crate | crates')],
    [SHIELD_ICON, shields, msg('shield | shields')],
    [TURN_ICON, stage.turns, msg('turn | turns')],
  ] as const;
  const items = counts
    .filter(([, count]) => count > 0)
    .map(
      ([path, count, forms]) =>
        html`<li>${icon(path)} <b>${count}</b> <small>${plural(forms, { count })}</small></li>`,
    );
  return html`<ul class="stage-goals" aria-label=${msg('Goals and turns')}>${items}</ul>`;
}

function renderStarTurns(stage: Stage): TemplateResult {
  const forms = msg('in {count} turn | in {count} turns', {
    desc: 'It follows a picture of the stars to be won.',
  });
  const items = [MOST_STARS - 1, MOST_STARS].map(
    (stars) => html`<li>${renderStars(stars)} ${plural(forms, { count: turnsForStars(stage, stars) })}</li>`,
  );
  return html`<ul class="stage-stars" aria-label=${msg('Turns for stars')}>${items}</ul>`;
}

function renderLocks({ lockedPercent }: Stage, locks: number): unknown {
  const percent = (lockedPercent / 100).toLocaleString(locale(), { style: 'percent' });
  const rules = [
    locks > 0 && plural(msg('A miss locks {count} tile. | A miss locks {count} tiles.'), { count: locks }),
    lockedPercent > 0 && msg(str`${percent} of new tiles arrive locked.`),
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
    this.heading = `${numberOf(stage)}. ${nameOfStage(stage)}`;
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
          ${icon(emblemOf(world.number))} <b>${nameOfWorld(world)}</b>
          ${best > 0 ? html`<span>${msg('Best', { id: 'stage-best', desc: 'Before a picture of the most stars won on a stage.' })} ${renderStars(best)}</span>` : nothing}
        </p>
        <turn-picture position=${formatBoard(grid)} .stage=${stage} theme=${this.theme}></turn-picture>
        <p>${isNewWorld ? aboutWorld(world) : textsOfStage(this.stage.stage).tip}</p>
      </div>
      ${renderGoals(stage)} ${renderStarTurns(stage)} ${renderLocks(stage, locks)}
      <button class="primary large" @click=${play}>
        ${unfinished ? msg('Resume') : msg('Play', { id: 'play-verb' })}
      </button>
    </div>`;
  }
}
