// Run in a process of its own, so that its peak memory is the list's. It reads a Polish list as the worker does.
import { readFileSync } from 'node:fs';
import { readList } from '../../src/games/words/rules/lexicon/custom-lexicon.ts';

const residentAtStart = process.memoryUsage.rss();
const work = readList({ file: readFileSync(process.argv[2]), name: 'large', choices: { tiles: 'polish' } });
const began = performance.now();
let longestStep = 0;
let step;
do {
  const stepBegan = performance.now();
  step = work.next();
  longestStep = Math.max(longestStep, performance.now() - stepBegan);
} while (!step.done);

const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
console.log(
  JSON.stringify({
    size: step.value.lexicon.size,
    graphBytes: step.value.lexicon.graph.byteLength,
    seconds: (performance.now() - began) / 1000,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    longestStep,
    peakBytes: maxRSS * 1024 - residentAtStart,
  }),
);
