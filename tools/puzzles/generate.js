// Builds the shipped puzzles from a fixed seed, proves each par, and rewrites their data file.
import { load } from './load.js';

await load('tools/puzzles/main.ts');
