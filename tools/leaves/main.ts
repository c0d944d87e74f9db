// `npm run generate -- leaves french` learns the leave weights of a set that has a built-in word list.
import { writeFileSync } from 'node:fs';
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { DEFAULT_SET, tileSetOf } from '../../src/games/words/rules/tile-sets/index.ts';
import { leavesOf, zeroWeights } from '../../src/games/words/search/leaves.ts';
import { Rack } from '../../src/games/words/search/rack.ts';
import { codesOf } from '../../src/games/words/search/tile-codes.ts';
import { improve } from './learn.ts';

/** The games of each generation. The first ones need only be roughly right. */
const GENERATIONS = [100, 100, 200, 300, 1200];
const SHOWN = ['?', 'S', 'Z', 'E', 'Q', 'QU', 'V', 'III', 'ERS', 'AEINST'];

const name = process.argv[3] ?? DEFAULT_SET;
const lexicon = await standardLexicon(name);
const codes = codesOf(tileSetOf(lexicon));
let weights = zeroWeights(codes);
for (const [generation, games] of GENERATIONS.entries()) {
  weights = improve(lexicon, weights, `training ${generation}`, games);
  const racks = SHOWN.map((leave) => new Rack(leave, codes));
  const worths = racks.map((rack) => `${rack.tiles} ${leavesOf(rack, weights)(rack.whole)}`);
  console.log(`${games} games: ${worths.join(', ')}`);
}
writeFileSync(
  `src/games/words/search/learned-weights/${name}.ts`,
  `// Written by \`npm run generate -- leaves ${name}\`. leaves.ts says what each weight is for.
export const ${name.toUpperCase()}_WEIGHTS: readonly number[] = [${weights.join(', ')}];
`,
);
