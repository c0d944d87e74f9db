import { today } from '../../../ui/today.ts';
import type { Services } from '../../services.ts';
import { loadLibrary } from '../library.ts';
import { counted } from '../numbers.ts';
import { download } from '../widgets.ts';
import { formatBackup } from './format.ts';
import { MAX_BACKUP_BYTES } from './read-file.ts';
import { listSettings } from './settings.ts';

/** Downloads every game and setting, and says what was done. */
export async function exportBackup(services: Services): Promise<string> {
  const { saves, aside } = await loadLibrary(services);
  const settings = listSettings(services.settings);

  /** A library too large for one file is halved until each part can be imported. */
  function split(games: typeof saves, isFirst: boolean): string[] {
    const text = formatBackup({ settings, games, aside: isFirst ? aside : [] });
    if (games.length < 2 || new Blob([text]).size <= MAX_BACKUP_BYTES) return [text];
    const half = Math.ceil(games.length / 2);
    return [...split(games.slice(0, half), isFirst), ...split(games.slice(half), false)];
  }

  const parts = split(saves, true);
  for (const [index, text] of parts.entries()) {
    download(`tileturn-${today()}${index > 0 ? `-${index + 1}` : ''}.json`, text);
  }
  return `Exported ${counted(saves.length, 'game')}${parts.length > 1 ? ` in ${parts.length} files` : ''}.`;
}
