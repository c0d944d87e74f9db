// A list with every string of a few letters gives a rack millions of plays. Work is counted in reads of its graph.
import { expect, test } from 'vitest';
import { importBundle } from '../../tools/bundle.js';

const { apply, buildLexicon, findPlays, searchJobs, simulate, start, viewFor } = await importBundle(
  'test/support/words-search.js',
);

const MOST_READS = 60_000;

function everyString(letters, longest) {
  const byLength = [[...letters]];
  while (byLength.length < longest)
    byLength.push(byLength.at(-1).flatMap((word) => [...letters].map((letter) => word + letter)));
  return byLength.slice(1).flat();
}

const dense = buildLexicon(everyString('AEIRST', 7));
const opening = viewFor(start({ seed: 1, bag: '??AEIRST', rack: 8 }), 0);
const later = viewFor(apply(start({ seed: 1, bag: 'AEIRSTT??AEIRS' }), '8H TEA').state, 1);
const ending = { ...later, inBag: 0, unseen: 'AEIRSTT' };
const nearEnding = { ...later, inBag: 1, unseen: 'AEEIRSTT' };

/** The reads between each two of a job's first pauses. */
function readsBetweenPauses(job, input, pauses) {
  const reads = [];
  const graph = new Proxy(dense.graph, {
    get(target, key) {
      if (++reads[reads.length - 1] > MOST_READS) throw new Error('It went on without a pause.');
      return target[key];
    },
  });
  const work = searchJobs[job]({ ...input, lexicon: { ...dense, graph } });
  do reads.push(0);
  while (!work.next().done && reads.length < pauses);
  return reads;
}

test.each([
  ['a hint', 'hint', { view: opening }],
  ['the easy level', 'choose', { view: later, level: 'easy', seed: 's' }],
  ['the hard level', 'choose', { view: opening, level: 'hard', seed: 's' }],
  ['the expert with a short bag', 'choose', { view: nearEnding, level: 'expert', seed: 's' }],
  ['the expert in an endgame', 'choose', { view: ending, level: 'expert', seed: 's' }],
  ['a review', 'review', { view: later, move: '-' }],
  ['the master', 'choose', { view: later, level: 'master', seed: 's' }],
])('%s pauses by the work done', (_, job, input) => {
  expect(readsBetweenPauses(job, input, 100)).toHaveLength(100);
});

test('a simulation with a list of too many plays gives up, and says why', () => {
  const view = { ...opening, rack: 'AEIRSTTT', unseen: '??'.repeat(4) + 'AEIRST'.repeat(14) };
  expect(() => simulate(view, dense, { moves: ['8H TEA'], iterations: 1000 })).toThrow('too many plays');
});

test('a search that pauses inside words still finds each play once', () => {
  // Every 2 to 6 of these tiles make a word, in either direction and with any of its letters on the start.
  let expected = 0;
  for (let length = 2, orders = 7 * 6; length <= 6; orders *= 7 - length++) expected += 2 * length * orders;
  const view = viewFor(start({ seed: 1, bag: 'AEINRST' }), 0);
  const moves = findPlays(view, buildLexicon(everyString('AEINRST', 6))).map(({ move }) => move);
  expect([moves.length, new Set(moves).size]).toEqual([expected, expected]);
});
