// What the package publishes, read from the `exports` of package.json. A game that is only in the app has none.
import { existsSync, readFileSync } from 'node:fs';

/** @type {Record<string, string | { types: string, default: string }>} */
const entries = JSON.parse(readFileSync('package.json', 'utf8')).exports;

/** The games that have elements for other people's pages, and so a standalone script. */
export const GAMES = Object.keys(entries).flatMap((name) => name.match(/^\.\/embed\/(.+)\.js$/)?.[1] ?? []);

/** The source of each script in `lib/`, by the script's name. It is the file that the entry's types are made from. */
export const LIBRARY_ENTRIES = Object.fromEntries(
  Object.values(entries).flatMap((entry) => {
    if (typeof entry === 'string') return [];
    const name = entry.default.match(/^\.\/lib\/(.+)\.js$/)?.[1];
    const source = entry.types.replace(/^\.\/lib\/types\/(.+)\.d\.ts$/, 'src/$1.ts');
    // The frameworks' entries have generated types, and share another entry's script.
    return name && existsSync(source) ? [[name, source]] : [];
  }),
);

/** The server's build leaves these packages out, since they load native code. */
export const SERVER_DRIVERS = ['@photostructure/sqlite', 'pg', 'ws'];
