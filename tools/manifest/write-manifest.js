import { writeFileSync } from 'node:fs';
import { analyseElements, manifestOf } from './analyse.js';

writeFileSync('lib/custom-elements.json', `${JSON.stringify(manifestOf(analyseElements()), null, 2)}\n`);
