import { expect } from 'chai';
import { simulateInWorkers } from '../../src/games/words/engine/simulation-workers.ts';
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { start, viewFor } from '../../src/games/words/rules/index.ts';
import { simulate } from '../../src/games/words/search/index.ts';
import { movesOf, spy } from './support.js';
import { mountWords } from './words-support.js';

const view = viewFor(start({ seed: 'workers', layout: 'tournament', bag: 'AAEQTUV' }), 0);
const moves = ['8D QUATE', '8H QUAT', '-Q'];
const messagesIn = (posts) => posts.map(({ args }) => args[0]);

describe('a simulation in workers', () => {
  before(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3, configurable: true }));
  after(() => delete navigator.hardwareConcurrency);

  it('shares its deals among the cores, and gives what one thread does', async () => {
    const lexicon = await standardLexicon();
    const options = { moves, iterations: 60, seed: 'a' };
    const posts = spy(Worker.prototype, 'postMessage');
    const progress = [];
    const { signal } = new AbortController();
    const results = await simulateInWorkers(view, lexicon, options, signal, (done) => progress.push(done));
    expect(results).to.eql(simulate(view, lexicon, options));
    const workers = posts.filter(({ args }) => args[0].job === 'playDeals').map(({ on }) => on);
    expect(new Set(workers).size).to.equal(3);
    expect(progress).to.eql(progress.toSorted((one, other) => one - other));
    expect(progress.at(-1)).to.be.within(0.1, 1);
  });

  it('is cancelled in every worker', async () => {
    const posts = spy(Worker.prototype, 'postMessage');
    const controller = new AbortController();
    const options = { moves: Array.from('DEFGH', (column) => `8${column} QUATE`), iterations: 100_000 };
    const error = await simulateInWorkers(view, await standardLexicon(), options, controller.signal, () =>
      controller.abort(),
    ).catch((reason) => reason);
    expect(error.name).to.equal('AbortError');
    expect(messagesIn(posts).filter(({ type }) => type === 'cancel')).to.have.length(3);
  });

  it('chooses the master’s move, in a game that an earlier release would not misread', async () => {
    const board = await mountWords({ players: 'you, computer:master', seed: 'master' });
    const posts = spy(Worker.prototype, 'postMessage');
    await board.play('-');
    await board.ready;
    expect(movesOf(board)).to.have.length(2);
    expect(messagesIn(posts).map(({ job }) => job)).to.include('playDeals');
    expect(JSON.parse(board.record).rules).to.equal(2);
  });
});
