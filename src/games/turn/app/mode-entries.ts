// Turn's part of the Play sheet.

import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../../app/kit/format.ts';
import { type ModeEntry, renderModeEntry } from '../../../app/kit/widgets.ts';
import type { Save } from '../../../app/storage/save.ts';
import { msg, str } from '../../../app/text.ts';
import { today } from '../../../ui/today.ts';
import type { Mode } from '../rules/index.ts';
import { puzzles } from '../search/puzzles/packs.ts';
import { formatOutOf } from './counts.ts';
import { CustomSheet } from './custom-sheet.ts';
import { DailySheet } from './daily/daily-sheet.ts';
import { renderDailyStatus, renderPuzzleButton } from './daily/entries.ts';
import { dailyResults, playDaily } from './daily/results.ts';
import { describeModes } from './modes.ts';
import { openPuzzle, solvedPuzzles } from './puzzles/progress.ts';
import { PuzzleSheet } from './puzzles/puzzle-sheet.ts';
import { slotFor, slotOf } from './save.ts';
import type { TurnApp } from './turn-app.ts';

/** `position` is the board in its picture. Whatever else is left out has a default. */
type Entry = Partial<ModeEntry> & { position: string };

const CALENDAR_ICON = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';
const GRID_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
const SLIDERS_ICON = 'M4 8h16M4 16h16M9 5v6M15 13v6';

/** Journey's row, in `journey/listing.ts`, leads the whole sheet. */
type ListedMode = Exclude<Mode, 'journey'>;

/** In the order of the sheet. Each is given the saves of its own mode. */
const ENTRIES: Record<ListedMode, (saves: Save[], turn: TurnApp) => Entry> = {
  daily: dailyEntry,
  puzzle: puzzleEntry,
  levels: (saves) => ({ position: 'uR/Dl', status: describeBest(saves) }),
  blitz: (saves) => ({ position: 'rr/rd', status: describeBest(saves) }),
  classic: (saves) => ({ position: 'ur/ld', status: describeBest(saves) }),
  custom: customEntry,
};

function describeBest(saves: Save[]): string | undefined {
  const best = saves.reduce((most, { ranked = 0 }) => Math.max(most, ranked), 0);
  const score = formatNumber(best);
  return best ? msg(str`Best ${score}`) : undefined;
}

function dailyEntry(saves: Save[], turn: TurnApp): Entry {
  const results = dailyResults(saves);
  const result = results.get(today());
  return {
    position: 'lu/ur',
    status: renderDailyStatus(saves, results),
    choose: () => (result ? DailySheet.open(turn) : playDaily(turn, today())),
    more: { label: msg('Calendar'), icon: CALENDAR_ICON, open: () => DailySheet.open(turn) },
  };
}

function puzzleEntry(saves: Save[], turn: TurnApp): Entry {
  const solved = solvedPuzzles(saves).size;
  return {
    position: 'd./dl',
    name: msg('Puzzles'),
    status: solved ? formatOutOf(solved, puzzles.length) : msg('Start here'),
    choose: () => openPuzzle(turn),
    more: { label: msg('All puzzles'), icon: GRID_ICON, open: () => PuzzleSheet.open(turn) },
  };
}

function customEntry(saves: Save[], turn: TurnApp): Entry {
  const latest = saves.find(({ side }) => !side);
  const open = (): unknown => CustomSheet.open(turn);
  return {
    position: 'xu/ry',
    ...((!latest || latest.over) && { choose: open }),
    more: { label: msg('Custom options'), icon: SLIDERS_ICON, open },
  };
}

export function renderModeList(turn: TurnApp, saves: Save[]): TemplateResult {
  const { app, session, screen } = turn;
  const shown = app.screen === screen ? session.autosave.current : undefined;
  const entries = (Object.keys(ENTRIES) as ListedMode[]).map((mode) => {
    const own = saves.filter((save) => save.mode === mode);
    const { position, ...entry } = ENTRIES[mode](own, turn);
    return renderModeEntry({
      ...describeModes()[mode],
      picture: html`<turn-picture position=${position} theme=${app.settings.get('theme')}></turn-picture>`,
      isCurrent: shown !== undefined && slotOf(shown) === slotFor(mode),
      choose: () => turn.play({ mode, link: '' }),
      ...entry,
    });
  });
  const dailyPuzzle = renderPuzzleButton(turn, saves, today(), msg('Today’s puzzle'));
  return html`<section class="turn-modes"><h3>Turn</h3>${dailyPuzzle}<ul class="modes">${entries}</ul></section>`;
}
