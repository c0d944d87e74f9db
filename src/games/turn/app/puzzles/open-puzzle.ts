import type { Services } from '../../../../app/app.ts';
import { loadLibrary, recordOf } from '../../../../app/storage/library.ts';
import { quote } from '../../../../core/messages.ts';
import { type Puzzle, puzzles } from '../../workshop.ts';
import { linkOf, play, playOnOrAgain } from '../turn-app.ts';
import { nextUnsolved, puzzleWith, solvedPuzzles } from './progress.ts';

export function playPuzzle(services: Services, { id, board }: Puzzle): Promise<void> {
  return playOnOrAgain(services, { mode: 'puzzle', link: linkOf({ seed: id }), board });
}

/** Opens a puzzle by its id or, given none, the one in progress or the next unsolved. */
export async function openPuzzle(services: Services, id?: string | null): Promise<void> {
  if (id) {
    const named = puzzles.find((puzzle) => puzzle.id === id.trim().toLowerCase());
    if (!named) throw new Error(`There is no puzzle called ${quote(id)}. The link may be cut short.`);
    return play(services, { mode: 'puzzle', link: linkOf({ seed: named.id }), board: named.board });
  }
  const current = await services.session.autosave.find('puzzle');
  const last = current && puzzleWith(recordOf(current)?.setup.board);
  if (current && !current.over && (last || current.turns > 0))
    return play(services, { mode: 'puzzle', link: '' });
  const next = nextUnsolved(solvedPuzzles((await loadLibrary(services)).saves), last) ?? last ?? puzzles[0];
  if (next) await playPuzzle(services, next);
}
