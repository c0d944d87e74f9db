// How Turn appears in the shell's own sheets.

import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { EmbedAttributes, EmbedOptions, GameListing, Statistics } from '../../../app/game.ts';
import { formatDay, formatNumber } from '../../../app/kit/format.ts';
import type { Save, StartInfo } from '../../../app/storage/save.ts';
import { msg } from '../../../app/text.ts';
import { today } from '../../../ui/today.ts';
import { Standalone } from '../elements/standalone/standalone.ts';
import { searchEngine } from '../engine/index.ts';
import type { TurnBoard } from '../index.ts';
import { formatBoard, formatRecord, type State, start } from '../rules/index.ts';
import { hasFixedBoard, STANDARD } from '../rules/modes.ts';
import type { JourneyStage } from '../search/journey/stages.ts';
import { type Pack, type Puzzle, packs, puzzles, puzzleWith } from '../search/puzzles/packs.ts';
import { formatPar, formatTurns } from './counts.ts';
import { type CustomOptions, renderCustomOptions } from './custom-sheet.ts';
import { dailyResults, streakOf } from './daily/results.ts';
import { nameOfPack, titleOfPuzzle } from './data-texts.ts';
import { renderJourneyEntry, renderStageChoice, renderStageResult } from './journey/listing.ts';
import { Progress } from './journey/progress.ts';
import { renderModeList } from './mode-entries.ts';
import { describeModes, nameOfMode, RANKED_MODES } from './modes.ts';
import { DRAFT_ATTACHMENTS } from './puzzles/draft.ts';
import { countStars, solvedPuzzles } from './puzzles/progress.ts';
import { reviewGame } from './replay/replay-sheet.ts';
import { createSave } from './save.ts';
import { setupOf } from './saved-setup.ts';
import { titleOf } from './titles.ts';
import type { TurnApp } from './turn-app.ts';

export function createListing(turn: TurnApp): GameListing {
  return {
    get modes() {
      return Object.entries(describeModes()).map(([id, mode]) => ({ id, ...mode }));
    },
    loadModeList: async (saves) => renderModeList(turn, saves),
    renderFeaturedMode: (saves) => renderJourneyEntry(turn, saves),
    resume: (save) => turn.resume(save),
    review: (save) => reviewGame(turn, save),
    loadThumbnails: async () => (save, open, signal) =>
      renderThumbnail(save, turn.app.settings.get('theme'), open, signal),
    statistics,
    checkRecord,
    attachments: [DRAFT_ATTACHMENTS],
    embed: EMBED_OPTIONS,
    // Any question starts the search worker.
    preload: () => void searchEngine.ask('replayGame', turn.session.board.record).catch(() => {}),
  };
}

async function checkRecord(text: string, startInfo: StartInfo, signal: AbortSignal): Promise<Save> {
  const { record, state } = await searchEngine.ask('replayGame', text, signal);
  const { setup, assisted, undone } = record;
  return createSave(
    { record: formatRecord(record), state, setup, assisted, canRedo: undone.length > 0 },
    startInfo,
  );
}

function statistics(saves: Save[]): Statistics {
  const results = dailyResults(saves);
  const rows = RANKED_MODES.map((mode) => {
    const played = saves.filter((save) => save.mode === mode);
    return { name: nameOfMode(mode), played: played.length, ranked: played.filter((save) => save.ranked) };
  });
  const unassisted = [...results.values()].filter(({ assisted }) => !assisted).map(({ save }) => save);
  const tries = saves.filter(({ mode }) => mode === 'journey');
  return {
    counted: saves,
    figures: [
      [msg('Streak'), streakOf(results, today())],
      [msg('Stars'), countStars(puzzles, solvedPuzzles(saves)) + new Progress(tries).countStars()],
    ],
    rows: [
      { name: nameOfMode('journey'), played: tries.length, ranked: [] },
      ...rows,
      { name: nameOfMode('daily'), played: results.size, ranked: unassisted },
    ],
  };
}

async function stateToShow(save: Save, signal: AbortSignal): Promise<State> {
  const { record, state } = await searchEngine.ask('replayGame', save.record, signal);
  // Little is left of a solved puzzle or a cleared stage, and a paused Blitz's position is hidden.
  const showsStart = save.mode === 'puzzle' || state.stage ? save.won : save.mode === 'blitz' && !save.over;
  return showsStart ? start(record.setup) : state;
}

function resultOf(save: Save): unknown {
  if (save.mode === 'journey') return renderStageResult(save);
  if (save.mode !== 'puzzle') return formatNumber(save.score);
  return save.won ? msg('Solved') : msg('Unsolved');
}

/** Its board appears once the worker has replayed the game, and stays empty if that fails. */
function renderThumbnail(
  save: Save,
  theme: string,
  open: () => unknown,
  signal: AbortSignal,
): TemplateResult {
  const setup = setupOf(save);
  const shown = stateToShow(save, signal).catch(() => undefined);
  const position = shown.then((state) => (state ? formatBoard(state) : ''));
  const stage = shown.then((state) => state?.stage);
  return html`<button @click=${open}>
    <turn-picture .position=${until(position, '')} .stage=${until(stage, undefined)} theme=${theme}></turn-picture>
    ${save.over ? html`<span class="visually-hidden">${msg('Review')}</span>` : html`<em>${msg('Resume')}</em>`}
    <small>${setup ? titleOf(setup, save) : nameOfMode(save.mode)}</small>
    <b>${resultOf(save)}</b>
    <small>${formatTurns(save.turns)} · ${formatDay(save.saved)}</small>
  </button>`;
}

/** Turn's own choices in the Embed sheet. */
interface Choices {
  custom: CustomOptions;
  /** Where to begin. The board goes on from there. */
  puzzle?: Puzzle;
  stage?: JourneyStage;
}

const DEFAULTS: EmbedAttributes = { mode: 'levels', ...STANDARD };

function withoutDefaults(attributes: EmbedAttributes): EmbedAttributes {
  return Object.fromEntries(Object.entries(attributes).filter(([name, value]) => value !== DEFAULTS[name]));
}

function renderPuzzles(chosen: Puzzle | undefined, choose: (puzzle?: Puzzle) => void): TemplateResult {
  const renderOption = ({ board, par }: Puzzle): TemplateResult =>
    html`<option value=${board} ?selected=${board === chosen?.board}>${titleOfPuzzle(board)} · ${formatPar(par)}</option>`;
  const renderPack = (pack: Pack): TemplateResult =>
    html`<optgroup label=${nameOfPack(pack)}>${pack.puzzles.map(renderOption)}</optgroup>`;
  const onChange = ({ target }: Event): void => choose(puzzleWith((target as HTMLSelectElement).value));
  return html`<div class="line embed-field">
    <label for="embed-puzzle">${msg('Puzzle')}</label>
    <select id="embed-puzzle" @change=${onChange}>
      ${packs.map(renderPack)}
    </select>
  </div>`;
}

const EMBED_OPTIONS: EmbedOptions<Choices> = {
  initialChoices: { custom: STANDARD },
  get hudLabel() {
    return msg('Full panel, with hints');
  },
  takesSeed: (mode) => !hasFixedBoard(mode),
  preparePreview: (board) => void new Standalone(board as TurnBoard),

  renderFields(mode, choices, choose) {
    if (mode === 'journey') return renderStageChoice(choices.stage, (stage) => choose({ ...choices, stage }));
    if (mode === 'daily')
      return html`<p class="line">${msg('The board changes each day, with the visitor’s date.')}</p>`;
    if (mode === 'puzzle') return renderPuzzles(choices.puzzle, (puzzle) => choose({ ...choices, puzzle }));
    if (mode === 'custom')
      return renderCustomOptions(choices.custom, (custom) => choose({ ...choices, custom }));
    return nothing;
  },

  attributes(mode, { custom, puzzle, stage }) {
    if (mode === 'journey') return { board: { mode, stage: stage?.id } };
    if (mode === 'puzzle') return { board: { mode, seed: puzzle?.id } };
    if (mode !== 'custom') return { board: withoutDefaults({ mode }) };
    const locks = custom.action === 'turn' ? custom.locks : undefined;
    return { board: withoutDefaults({ mode, ...custom, locks }) };
  },
};
