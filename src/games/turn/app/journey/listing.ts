// How Journey appears in the shell's own sheets: Play, Your games and Embed.

import { html, type TemplateResult } from 'lit';
import { pluralise } from '../../../../app/kit/format.ts';
import { MAP_ICON } from '../../../../app/kit/icons.ts';
import { renderModeEntry } from '../../../../app/kit/widgets.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { renderStars } from '../../elements/stars.ts';
import { type JourneyStage, type World, worlds } from '../../search/journey/stages.ts';
import { MODES } from '../modes.ts';
import type { TurnApp } from '../turn-app.ts';
import { MapSheet } from './map-sheet.ts';
import { findStageInProgress } from './play.ts';
import { numberOf, Progress, stageWithId, starsEarnedIn } from './progress.ts';
import { offerStage } from './stage-sheet.ts';

function describeProgress(progress: Progress): string {
  const { next } = progress;
  if (!next || progress.hasWonAll()) return pluralise(progress.countStars(), 'star');
  return numberOf(next) === 1 ? 'Start here' : `Stage ${numberOf(next)}`;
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
    ...MODES.journey,
    picture: html`<turn-picture position="uu/ul" theme=${app.settings.get('theme')}></turn-picture>`,
    status: describeProgress(progress),
    isCurrent: shown?.mode === 'journey' && !shown.side,
    choose: goOn,
    more: { label: 'Journey’s map', icon: MAP_ICON, open: openMap },
  });
  return html`<ul class="modes featured">${entry}</ul>`;
}

/** For a thumbnail. */
export function renderStageResult(save: Save): unknown {
  if (save.won) return renderStars(starsEarnedIn(save));
  return save.over ? 'Lost' : 'Under way';
}

export function renderStageChoice(
  chosen: JourneyStage | undefined,
  choose: (stage?: JourneyStage) => void,
): TemplateResult {
  const renderOption = (stage: JourneyStage): TemplateResult =>
    html`<option value=${stage.id} ?selected=${stage === chosen}>${numberOf(stage)}. ${stage.name}</option>`;
  const renderWorld = (world: World): TemplateResult =>
    html`<optgroup label=${world.name}>${world.stages.map(renderOption)}</optgroup>`;
  const onChange = ({ target }: Event): void => choose(stageWithId((target as HTMLSelectElement).value));
  return html`<div class="line embed-field">
    <label for="embed-stage">Stage</label>
    <select id="embed-stage" @change=${onChange}>
      ${worlds.map(renderWorld)}
    </select>
  </div>`;
}
