// How Journey appears in the shell's own sheets: Play, Your games and Embed.

import { html, type TemplateResult } from 'lit';
import { MAP_ICON } from '../../../../app/kit/icons.ts';
import { renderModeEntry } from '../../../../app/kit/widgets.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { msg, str } from '../../../../app/text.ts';
import { renderStars } from '../../elements/stars.ts';
import { type JourneyStage, type World, worlds } from '../../search/journey/stages.ts';
import { formatStars } from '../counts.ts';
import { nameOfStage, nameOfWorld } from '../data-texts.ts';
import { describeModes } from '../modes.ts';
import type { TurnApp } from '../turn-app.ts';
import { MapSheet } from './map-sheet.ts';
import { findStageInProgress } from './play.ts';
import { numberOf, Progress, stageWithId, starsEarnedIn } from './progress.ts';
import { offerStage } from './stage-sheet.ts';

function describeProgress(progress: Progress): string {
  const { next } = progress;
  if (!next || progress.hasWonAll()) return formatStars(progress.countStars());
  const number = numberOf(next);
  return number === 1 ? msg('Start here') : msg(str`Stage ${number}`);
}

export function renderJourneyEntry(turn: TurnApp, saves: Save[]): TemplateResult {
  const { app, session, screen } = turn;
  const progress = new Progress(saves);
  const shown = app.screen === screen ? session.autosave.current : undefined;
  const openMap = (): Promise<void> => MapSheet.open(turn);

  async function goOn(): Promise<void> {
    if (await findStageInProgress(turn)) return turn.play({ mode: 'journey', link: '' });
    return progress.next ? offerStage(turn, progress.next) : openMap();
  }

  const entry = renderModeEntry({
    ...describeModes().journey,
    picture: html`<turn-picture position="uu/ul" theme=${app.settings.get('theme')}></turn-picture>`,
    status: describeProgress(progress),
    isCurrent: shown?.mode === 'journey' && !shown.side,
    choose: goOn,
    more: { label: msg('Journey’s map'), icon: MAP_ICON, open: openMap },
  });
  return html`<ul class="modes featured">${entry}</ul>`;
}

/** For a thumbnail. */
export function renderStageResult(save: Save): unknown {
  if (save.won) return renderStars(starsEarnedIn(save));
  return save.over ? msg('Lost') : msg('Under way');
}

export function renderStageChoice(
  chosen: JourneyStage | undefined,
  choose: (stage?: JourneyStage) => void,
): TemplateResult {
  const renderOption = (stage: JourneyStage): TemplateResult =>
    html`<option value=${stage.id} ?selected=${stage === chosen}>${numberOf(stage)}. ${nameOfStage(stage)}</option>`;
  const renderWorld = (world: World): TemplateResult =>
    html`<optgroup label=${nameOfWorld(world)}>${world.stages.map(renderOption)}</optgroup>`;
  const onChange = ({ target }: Event): void => choose(stageWithId((target as HTMLSelectElement).value));
  return html`<div class="line embed-field">
    <label for="embed-stage">${msg('Stage')}</label>
    <select id="embed-stage" @change=${onChange}>
      ${worlds.map(renderWorld)}
    </select>
  </div>`;
}
