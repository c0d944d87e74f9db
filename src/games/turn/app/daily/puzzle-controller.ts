import { pluralise } from '../../../../app/kit/format.ts';
import { ShareSheet } from '../../../../app/kit/share-sheet.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { spellDate } from '../../../../ui/dates.ts';
import { MOST_STARS } from '../../rules/journey/stage.ts';
import { starsFor } from '../../search/puzzles/packs.ts';
import type { ModeAdditions, ModeController } from '../mode-additions.ts';
import { PuzzleSheet } from '../puzzles/puzzle-sheet.ts';
import { formatRoute } from '../routes.ts';
import type { TurnApp } from '../turn-app.ts';
import { puzzleParOn } from './dates.ts';
import { puzzleDateOf } from './puzzle.ts';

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
        mainButton: { label: 'Share result', run: () => this.#share(save, date), replacesShare: true },
        otherButton: { label: 'All puzzles', run: () => PuzzleSheet.open(this.turn) },
      };
    }
    const weekday = spellDate(date, { weekday: 'long' });
    return {
      par,
      ...(save.turns === 0 && { line: `${weekday}’s puzzle. Clear every tile in ${par} turns.` }),
    };
  }

  #share(save: Save, date: string): Promise<unknown> {
    const par = puzzleParOn(date);
    const stars = '★'.repeat(starsFor(save.turns, par)).padEnd(MOST_STARS, '☆');
    return ShareSheet.open(this.turn.app, {
      about: 'It gives no move away. The link opens the same puzzle, unplayed.',
      text: `Tileturn daily puzzle ${date}\n${stars} ${pluralise(save.turns, 'turn')} · par ${par}`,
      address: formatRoute(save),
    });
  }
}
