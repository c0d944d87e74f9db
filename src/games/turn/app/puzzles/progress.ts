// Which puzzles are solved, and which to play next. It is worked out from the saves, so it has no storage of its own to lose.

import type { App } from '../../../../app/app.ts';
import { loadSaves } from '../../../../app/storage/all-saves.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { msg, str } from '../../../../app/text.ts';
import { quote } from '../../../../core/error-messages.ts';
import { isDate } from '../../../../ui/dates.ts';
import { today } from '../../../../ui/today.ts';
import { GAME } from '../../rules/modes.ts';
import { type Puzzle, puzzles, puzzleWith, starsFor } from '../../search/puzzles/packs.ts';
import { loadDailyPuzzle } from '../daily/puzzle.ts';
import { formatSetupQuery } from '../routes.ts';
import { slotFor } from '../save.ts';
import { setupOf } from '../saved-setup.ts';
import type { TurnApp } from '../turn-app.ts';

/** The fewest turns in which each solved puzzle was cleared. */
export type Solved = ReadonlyMap<Puzzle, number>;

/** A game taken over from a link holds someone else's moves. */
export function earnsStars({ side, rival }: Save): boolean {
  return !(side === 'takeover' && rival);
}

export function solvedPuzzles(saves: readonly Save[]): Solved {
  const solved = new Map<Puzzle, number>();
  for (const save of saves) {
    const puzzle = save.mode === 'puzzle' && save.won && earnsStars(save) && puzzleWith(setupOf(save)?.board);
    if (puzzle) solved.set(puzzle, Math.min(save.turns, solved.get(puzzle) ?? Infinity));
  }
  return solved;
}

async function loadSolved(app: App): Promise<Solved> {
  return solvedPuzzles(await loadSaves(app, GAME));
}

export function countStars(among: readonly Puzzle[], solved: Solved): number {
  return among.reduce((sum, puzzle) => sum + starsFor(solved.get(puzzle), puzzle.par), 0);
}

/** The first unsolved puzzle after the one given, going round to the start. */
export function nextUnsolved(solved: Solved, after?: Puzzle): Puzzle | undefined {
  const from = after ? puzzles.indexOf(after) + 1 : 0;
  return [...puzzles.slice(from), ...puzzles.slice(0, from)].find((puzzle) => !solved.has(puzzle));
}

export function playPuzzle(turn: TurnApp, { id, board }: Puzzle): Promise<void> {
  return turn.resumeOrRestart({ mode: 'puzzle', link: formatSetupQuery({ seed: id }), board });
}

/** Opens a puzzle by its id, its date or `today`. Given none, it opens the one in progress or the next unsolved. */
export async function openPuzzle(turn: TurnApp, id?: string | null, signal?: AbortSignal): Promise<void> {
  if (id) {
    const name = id.trim().toLowerCase();
    const date = name === 'today' ? today() : name;
    if (isDate(date)) {
      const route = await loadDailyPuzzle(turn, date, signal);
      return signal?.aborted ? undefined : turn.play(route);
    }
    const named = puzzles.find((puzzle) => puzzle.id === name);
    const quoted = quote(id);
    if (!named) throw new Error(msg(str`There is no puzzle called ${quoted}. The link may be cut short.`));
    return turn.play({ mode: 'puzzle', link: formatSetupQuery({ seed: named.id }), board: named.board });
  }
  const current = await turn.session.autosave.find(slotFor('puzzle'));
  if (signal?.aborted) return;
  const last = current && puzzleWith(setupOf(current)?.board);
  if (current && !current.over && (last || current.turns > 0)) return turn.play({ mode: 'puzzle', link: '' });
  const next = nextUnsolved(await loadSolved(turn.app), last) ?? last ?? puzzles[0];
  if (next && !signal?.aborted) await playPuzzle(turn, next);
}
