// Adds to `lib/` what neither Vite nor TypeScript writes.
import { cpSync, writeFileSync } from 'node:fs';
import { createManifest } from '../manifest/analyse.js';
import { GAMES } from './entries.js';

writeFileSync('lib/custom-elements.json', `${JSON.stringify(createManifest(), null, 2)}\n`);
for (const folder of ['frameworks', ...GAMES.map((game) => `games/${game}/frameworks`)]) {
  cpSync(`src/${folder}`, `lib/types/${folder}`, { recursive: true });
}
