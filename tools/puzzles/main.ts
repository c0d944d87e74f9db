import { writeFileSync } from 'node:fs';
import { formatBoard } from '../../src/games/turn/rules/grid.ts';
import type { PuzzleStats } from '../../src/games/turn/search/puzzles/generator/stats.ts';
import { choosePack } from './choose-pack.ts';
import { prove } from './prove.ts';
import { RECIPES, TUTORIAL } from './recipes.ts';

const SEED = 'tileturn';
const OUTPUT = 'src/games/turn/search/puzzles/boards.ts';

function proveLesson(board: string): PuzzleStats {
  const puzzle = prove(board);
  if (!puzzle) throw new Error(`The tutorial's ${board} is unsolvable or too large.`);
  return puzzle;
}

function formatPack(id: string, pack: readonly PuzzleStats[]): string[] {
  const name = /^\w+$/.test(id) ? id : `'${id}'`;
  return [`  ${name}: [`, ...pack.map(({ state, par }) => `    ['${formatBoard(state)}', ${par}],`), '  ],'];
}

const packs = new Map([['tutorial', TUTORIAL.map(proveLesson)]]);
for (const recipe of RECIPES) {
  const began = performance.now();
  const pack = choosePack(recipe, [...packs.values()].flat(), SEED);
  packs.set(recipe.id, pack);
  const seconds = ((performance.now() - began) / 1000).toFixed(0);
  console.log(
    `${recipe.id}: ${pack.length} puzzles, par ${pack[0]?.par} to ${pack.at(-1)?.par}, ${seconds} s`,
  );
}

const lines = [
  '// Written by `npm run generate -- puzzles`. Do not edit.',
  '',
  "/** Each pack's boards with their pars, in playing order. */",
  'export const BOARDS: Readonly<Record<string, readonly (readonly [board: string, par: number])[]>> = {',
  ...[...packs].flatMap(([id, pack]) => formatPack(id, pack)),
  '};',
];
writeFileSync(OUTPUT, `${lines.join('\n')}\n`);
