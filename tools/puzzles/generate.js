// Builds the shipped puzzles from a fixed seed, proves each par, and rewrites their data file.
import { importBundle } from '../bundle.js';

await importBundle('tools/puzzles/main.ts');
