import { normalizePath, type Plugin, type Rolldown } from 'vite';

/** The first of `GAMES`. It is cached with the shell. */
const DEFAULT_GAME = 'turn';
/** The shell's own sheets need these two files of every game, and whatever they import. */
const KNOWN_TO_SHELL = /\/src\/games\/\w+\/(game|app\/listing)\.ts$/;

function gameOf(moduleId: string): string | undefined {
  if (moduleId.includes('virtual:word-list')) return 'words';
  return normalizePath(moduleId).match(/\/src\/games\/(\w+)\//)?.[1];
}

/**
 * The name of a built file that holds these modules. It is in `assets/<game>/` if only that game needs one of them.
 * The page lists these names, and hashes do not compress, so they are no longer than they need be.
 */
export function fileNameFor({
  name,
  moduleIds,
}: Pick<Rolldown.PreRenderedChunk, 'name' | 'moduleIds'>): string {
  const folder = moduleIds.map(gameOf).find((game) => game && game !== DEFAULT_GAME);
  return `assets/${folder ? `${folder}/` : ''}${name}-[hash:6].js`;
}

/** Sorts the page's lazy chunks into the games' folders, which the service worker caches on request. */
export function gameFolders(): Plugin {
  const ofShell = new Set<string>();
  return {
    name: 'game-folders',
    buildEnd() {
      for (const id of this.getModuleIds()) if (KNOWN_TO_SHELL.test(normalizePath(id))) ofShell.add(id);
      // A set's loop also visits what is added during it.
      for (const id of ofShell)
        for (const imported of this.getModuleInfo(id)?.importedIds ?? []) ofShell.add(imported);
    },
    outputOptions: (options) => ({
      ...options,
      chunkFileNames: ({ name, moduleIds, isDynamicEntry }) =>
        fileNameFor({
          // The page's own copy of a worker's code is for when workers are blocked, which may be by their name.
          // A chunk that others share would be named for just one of its modules.
          name: isDynamicEntry ? name.replace(/-worker$/, '-jobs') : 'shared',
          moduleIds: moduleIds.filter((id) => !ofShell.has(id)),
        }),
    }),
  };
}
