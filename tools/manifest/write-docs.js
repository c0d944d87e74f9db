import { writeFileSync } from 'node:fs';
import { formatReference } from './reference.js';

writeFileSync('docs/reference/elements.md', await formatReference());
