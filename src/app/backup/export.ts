import { hasWordLists } from '../../games/words/app/list-database.ts';
import { loadWords, wordsIfLoaded } from '../../games/words/app/load.ts';
import { today } from '../../ui/today.ts';
import type { Services } from '../app.ts';
import { counted } from '../kit/format.ts';
import { download } from '../kit/widgets.ts';
import { loadLibrary } from '../storage/library.ts';
import type { Save } from '../storage/save.ts';
import { type BackedUpList, formatBackup } from './format.ts';
import { MAX_BACKUP_BYTES } from './read-file.ts';
import { listSettings } from './settings.ts';

/** Downloads every game and setting, and says what was done. */
export async function exportBackup(services: Services): Promise<string> {
  const { saves, aside } = await loadLibrary(services);
  const settings = listSettings(services.settings);
  const lists =
    wordsIfLoaded() || (await hasWordLists()) ? await (await loadWords(services)).lists.export() : [];

  /** A library too large for one file is halved until each part can be imported. */
  function split(items: (Save | BackedUpList)[], isFirst: boolean): string[] {
    const text = formatBackup({
      settings,
      games: items.filter((item) => 'record' in item),
      lists: items.filter((item) => 'words' in item),
      aside: isFirst ? aside : [],
    });
    if (items.length < 2 || new Blob([text]).size <= MAX_BACKUP_BYTES) return [text];
    const half = Math.ceil(items.length / 2);
    return [...split(items.slice(0, half), isFirst), ...split(items.slice(half), false)];
  }

  const parts = split([...lists, ...saves], true);
  for (const [index, text] of parts.entries()) {
    download(`tileturn-${today()}${index > 0 ? `-${index + 1}` : ''}.json`, text);
  }
  const andLists = lists.length > 0 ? ` and ${counted(lists.length, 'word list')}` : '';
  return `Exported ${counted(saves.length, 'game')}${andLists}${parts.length > 1 ? ` in ${parts.length} files` : ''}.`;
}
