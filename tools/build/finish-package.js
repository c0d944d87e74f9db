// Adds to `lib/` what neither Vite nor TypeScript writes.
import { cpSync, writeFileSync } from 'node:fs';
import { analyseElements, manifestOf } from '../manifest/analyse.js';

writeFileSync('lib/custom-elements.json', `${JSON.stringify(manifestOf(analyseElements()), null, 2)}\n`);
cpSync('src/turn/frameworks', 'lib/types/turn/frameworks', { recursive: true });
