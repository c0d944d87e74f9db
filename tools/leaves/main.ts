import { writeFileSync } from 'node:fs';
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { leaveWorth, WEIGHTS } from '../../src/games/words/search/leaves.ts';
import { improve } from './learn.ts';

/** The games of each generation. The first ones need only be roughly right. */
const GENERATIONS = [100, 100, 200, 300, 1200];
const SHOWN = ['?', 'S', 'Z', 'E', 'Q', 'QU', 'V', 'III', 'ERS', 'AEINST'];

const lexicon = await standardLexicon();
let weights: number[] = Array(WEIGHTS).fill(0);
for (const [generation, games] of GENERATIONS.entries()) {
  weights = improve(lexicon, weights, `training ${generation}`, games);
  console.log(`${games} games: ${SHOWN.map((leave) => `${leave} ${leaveWorth(leave, weights)}`).join(', ')}`);
}
writeFileSync(
  'src/games/words/search/leave-weights.ts',
  `// Written by \`npm run generate -- leaves\`. leaves.ts says what each weight is for.
export const LEAVE_WEIGHTS: readonly number[] = [${weights.join(', ')}];
`,
);
