// How Turn appears in the shell's own sheets.
import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { GameListing, Statistics } from '../../../app/game.ts';
import { counted, dayOf, formatNumber } from '../../../app/kit/format.ts';
import type { Lineage, Save } from '../../../app/storage/save.ts';
import { today } from '../../../ui/today.ts';
import { searchEngine } from '../engine/index.ts';
import { formatBoard, formatRecord, start } from '../rules/index.ts';
import { puzzles } from '../search/puzzles/packs.ts';
import { dailyResults, streakOf } from './daily/results.ts';
import { EMBED_OPTIONS } from './embed-options.ts';
import { renderModeList } from './mode-entries.ts';
import { MODES, nameOfMode, RANKED_MODES } from './modes.ts';
import { countStars, solvedPuzzles } from './puzzles/progress.ts';
import { reviewGame } from './replay/replay-screen.ts';
import { createSave } from './save.ts';
import { setupOf } from './saved-setup.ts';
import { titleOf } from './titles.ts';
import type { TurnApp } from './turn-app.ts';

export function createListing(turn: TurnApp): GameListing {
  return {
    modes: Object.entries(MODES).map(([id, mode]) => ({ id, ...mode })),
    loadModeList: async (saves) => renderModeList(turn, saves),
    resume: (save) => turn.resume(save),
    review: (save) => reviewGame(turn, save.record),
    loadThumbnails: async () => (save, open, signal) =>
      renderThumbnail(save, turn.app.settings.get('theme'), open, signal),
    statistics,
    checkRecord,
    embed: EMBED_OPTIONS,
    // Any question starts the search worker.
    preload: () => void searchEngine.ask('trace', turn.session.board.record).catch(() => {}),
  };
}

async function checkRecord(text: string, lineage: Lineage, signal: AbortSignal): Promise<Save> {
  const { record, state } = await searchEngine.ask('trace', text, signal);
  const { setup, assisted, undone } = record;
  return createSave(
    { record: formatRecord(record), state, setup, assisted, canRedo: undone.length > 0 },
    lineage,
  );
}

function statistics(saves: Save[]): Statistics {
  const results = dailyResults(saves);
  const rows = RANKED_MODES.map((mode) => {
    const played = saves.filter((save) => save.mode === mode);
    return { name: nameOfMode(mode), played: played.length, ranked: played.filter((save) => save.ranked) };
  });
  const unassisted = [...results.values()].filter(({ assisted }) => !assisted).map(({ save }) => save);
  return {
    counted: saves,
    figures: [
      ['Streak', streakOf(results, today())],
      ['Stars', countStars(puzzles, solvedPuzzles(saves))],
    ],
    rows: [...rows, { name: MODES.daily.name, played: results.size, ranked: unassisted }],
  };
}

async function positionOf(save: Save, signal: AbortSignal): Promise<string> {
  const { record, state } = await searchEngine.ask('trace', save.record, signal);
  // A solved puzzle's last position is empty, and a paused Blitz's is hidden.
  const showsStart = save.mode === 'puzzle' ? save.won : save.mode === 'blitz' && !save.over;
  return formatBoard(showsStart ? start(record.setup) : state);
}

function resultOf(save: Save): string {
  if (save.mode !== 'puzzle') return formatNumber(save.score);
  return save.won ? 'Solved' : 'Unsolved';
}

/** Its board appears once the worker has replayed the game, and stays empty if that fails. */
function renderThumbnail(
  save: Save,
  theme: string,
  open: () => unknown,
  signal: AbortSignal,
): TemplateResult {
  const setup = setupOf(save);
  const position = positionOf(save, signal).catch(() => '');
  return html`<button @click=${open}>
    <turn-picture .position=${until(position, '')} theme=${theme}></turn-picture>
    ${save.over ? html`<span class="unseen">Review</span>` : html`<em>Resume</em>`}
    <small>${setup ? titleOf(setup, save) : nameOfMode(save.mode)}</small>
    <b>${resultOf(save)}</b>
    <small>${counted(save.turns, 'turn')} · ${dayOf(save.saved)}</small>
  </button>`;
}
