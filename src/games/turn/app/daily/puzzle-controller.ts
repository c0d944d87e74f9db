import { ShareSheet } from '../../../../app/kit/share-sheet.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import { spellDate } from '../../../../ui/dates.ts';
import { MOST_STARS } from '../../rules/journey/stage.ts';
import { starsFor } from '../../search/puzzles/packs.ts';
import { formatPar, formatTurns } from '../counts.ts';
import type { ModeAdditions, ModeController } from '../mode-additions.ts';
import { PuzzleSheet } from '../puzzles/puzzle-sheet.ts';
import { formatRoute } from '../routes.ts';
import type { TurnApp } from '../turn-app.ts';
import { puzzleParOn } from './dates.ts';
import { puzzleDateOf } from './puzzle.ts';

function describePuzzle(date: string, par: number): string {
  const weekday = spellDate(date, { weekday: 'long' });
  const forms = msg(
    '{weekday}’s puzzle. Clear every tile in {count} turn. | {weekday}’s puzzle. Clear every tile in {count} turns.',
  );
  return plural(forms, { weekday, count: par });
}

/** What a daily puzzle has that other puzzles lack: its day, and a result to share. */
export class DailyPuzzleController implements ModeController {
  constructor(private readonly turn: TurnApp) {}

  additions(): ModeAdditions {
    const save = this.turn.session.autosave.current;
    const date = save && puzzleDateOf(save);
    if (!date) return {};
    const par = puzzleParOn(date);
    if (save.won) {
      return {
        par,
        mainButton: { label: msg('Share result'), run: () => this.#share(save, date), replacesShare: true },
        otherButton: { label: msg('All puzzles'), run: () => PuzzleSheet.open(this.turn) },
      };
    }
    return { par, ...(save.turns === 0 && { line: describePuzzle(date, par) }) };
  }

  #share(save: Save, date: string): Promise<unknown> {
    const par = puzzleParOn(date);
    const stars = '★'.repeat(starsFor(save.turns, par)).padEnd(MOST_STARS, '☆');
    const title = msg(str`Tileturn daily puzzle ${date}`);
    return ShareSheet.open(this.turn.app, {
      about: msg('It gives no move away. The link opens the same puzzle, unplayed.'),
      text: `${title}\n${stars} ${formatTurns(save.turns)} · ${formatPar(par)}`,
      address: formatRoute(save),
    });
  }
}
