// The daily puzzle: its par, its board and its results, which are worked out from the saves.
import type { Save } from '../../../../app/storage/save.ts';
import { isDate } from '../../../../ui/dates.ts';
import { searchEngine } from '../../engine/index.ts';
import { formatSetupQuery, type ModeRoute } from '../routes.ts';
import { slotFor } from '../save.ts';
import { setupOf } from '../saved-setup.ts';
import type { TurnApp } from '../turn-app.ts';
import { puzzleParOn } from './dates.ts';

/** The date of a daily puzzle's game. A link that brings a board of its own, or a side game's, has none. */
export function puzzleDateOf({ mode, link, side }: Save): string | undefined {
  const date = link.replace(/^seed=/, '');
  return mode === 'puzzle' && !side && isDate(date) ? date : undefined;
}

/** The fewest turns in which each date's puzzle was cleared. */
export function solvedDailyPuzzles(saves: readonly Save[]): ReadonlyMap<string, number> {
  const solved = new Map<string, number>();
  for (const save of saves) {
    const date = save.won && puzzleDateOf(save);
    if (date) solved.set(date, Math.min(save.turns, solved.get(date) ?? Infinity));
  }
  return solved;
}

/** The route to a date's puzzle. Its board is made in the worker, unless a game on it is there to resume. */
export async function loadDailyPuzzle(turn: TurnApp, date: string, signal?: AbortSignal): Promise<ModeRoute> {
  const link = formatSetupQuery({ seed: date });
  const save = await turn.session.autosave.findLinked(slotFor('puzzle'), link);
  const board =
    (save && setupOf(save)?.board) ??
    (await searchEngine.ask('dailyPuzzle', { date, par: puzzleParOn(date) }, signal));
  return { mode: 'puzzle', link, board };
}

/** A button's listener. The button shows that it is busy, since a long puzzle takes a moment to make. */
export async function playDailyPuzzle(turn: TurnApp, date: string, click: Event): Promise<void> {
  const button = click.currentTarget as Element;
  if (button.hasAttribute('aria-busy')) return;
  button.setAttribute('aria-busy', 'true');
  await turn.app.runWhenLoaded(loadDailyPuzzle(turn, date), (route) => turn.resumeOrRestart(route));
  button.removeAttribute('aria-busy');
}
