import { writeFileSync } from 'node:fs';
import { formatReference } from './reference.js';

writeFileSync('docs/elements.md', await formatReference());
