// Learns what kept tiles are worth by seeded self-play, and rewrites their data file.
import { importBundle } from '../bundle.js';

await importBundle('tools/leaves/main.ts');
