// A replay shows every rack, so watching a game that is still being played counts as help in it.
import { parseRecord, start } from '../../words/rules/index.ts';
import { loadLibrary } from '../extras/library.ts';
import type { Save } from '../save.ts';
import type { Words } from './index.ts';
import type { Game } from './save.ts';

/** A link has the game's own setup. A file has none, but opens with the same rack and move. */
function isRevealedBy({ record, state }: Game, save: Save): boolean {
  try {
    const { setup, moves, assisted } = parseRecord(save.record);
    if (save.over || assisted) return false;
    if (!record.setup.gcg) return JSON.stringify(setup) === JSON.stringify(record.setup);
    return moves[0] === record.moves[0] && start(setup).racks[0] === state.log[0]?.rack;
  } catch {
    return false;
  }
}

/** Marks the player's own game as assisted if `watched` is that game, and leaves it on the board. */
export async function markIfRevealed({ session, services }: Words, watched: Game): Promise<void> {
  const { saves } = await loadLibrary(services);
  const own = saves.find((save) => save.game === 'words' && isRevealedBy(watched, save));
  if (!own) return;
  if (own.id !== session.autosave.current?.id) await session.resume(own);
  await session.markAssisted();
}
