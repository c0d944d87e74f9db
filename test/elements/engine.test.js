import { expect } from 'chai';
import { Engine } from '../../src/engine/client.ts';
import TurnWorker from '../../src/games/turn/engine/move-worker.ts?worker';
import { apply, createRecord, formatRecord, start } from '../../src/games/turn/rules/index.ts';
import { CASCADE } from '../support/boards.js';
import { onCleanup } from './support.js';

const question = { state: start(CASCADE), move: 'b4' };
const answer = apply(question.state, question.move);
const workerFrom = (source) => new Worker(URL.createObjectURL(new Blob([source])));
const failureOf = (promise) => promise.catch((error) => error);

const importTurnWorker = () => import('../../src/games/turn/engine/move-worker.ts');

function createEngine(startWorker = () => new TurnWorker(), importWorker = importTurnWorker) {
  const started = { workers: [], imports: 0 };
  onCleanup(() => {
    for (const worker of started.workers) worker.terminate();
  });
  const engine = new Engine({
    startWorker() {
      started.workers.push(startWorker(started.workers.length));
      return started.workers.at(-1);
    },
    importWorker() {
      started.imports++;
      return importWorker();
    },
  });
  return { engine, started };
}

describe('the engine', () => {
  const CRASHES_WHEN_ASKED = 'postMessage({ type: "alive" }); onmessage = () => { throw new Error("crash") }';

  it('starts one worker, at the first question', async () => {
    const { engine, started } = createEngine();
    expect(started.workers).to.have.length(0);
    expect(await Promise.all([engine.ask('apply', question), engine.ask('apply', question)])).to.eql([
      answer,
      answer,
    ]);
    expect([started.workers.length, started.imports]).to.eql([1, 0]);
  });

  it('asks a new worker after one is killed without a word', async () => {
    const { engine, started } = createEngine();
    await engine.ask('apply', question);
    started.workers[0].terminate();
    expect(await engine.ask('apply', question)).to.eql(answer);
    expect([started.workers.length, started.imports]).to.eql([2, 0]);
  });

  it('asks a new worker after one throws', async () => {
    const { engine, started } = createEngine((count) =>
      count ? new TurnWorker() : workerFrom(CRASHES_WHEN_ASKED),
    );
    expect(await engine.ask('apply', question)).to.eql(answer);
    expect([started.workers.length, started.imports]).to.eql([2, 0]);
  });

  const unusable = {
    'keep crashing': () => workerFrom(CRASHES_WHEN_ASKED),
    'fail to load': () => workerFrom('not a script'),
    'are forbidden': () => {
      throw new TypeError('This document requires TrustedScriptURL.');
    },
  };
  for (const [how, startWorker] of Object.entries(unusable)) {
    it(`gives the same answer from the main thread when workers ${how}`, async () => {
      const { engine, started } = createEngine(startWorker);
      expect(await engine.ask('apply', question)).to.eql(answer);
      expect(await engine.ask('apply', question)).to.eql(answer);
      expect(started.imports).to.equal(1);
    });
  }

  it('says when neither can be loaded, and tries again at the next question', async () => {
    const startWorker = (count) => (count ? new TurnWorker() : workerFrom('not a script'));
    const { engine } = createEngine(startWorker, () => Promise.reject(new Error('offline')));
    expect((await failureOf(engine.ask('apply', question))).message).to.contain('could not be loaded');
    expect(await engine.ask('apply', question)).to.eql(answer);
  });

  it('stops a job on a signal', async () => {
    const { engine } = createEngine();
    const record = {
      ...createRecord({ mode: 'custom', seed: 's', locks: 0 }),
      moves: Array(190_000).fill('a1'),
    };
    const controller = new AbortController();
    const opening = failureOf(engine.ask('open', formatRecord(record), controller.signal));
    await engine.ask('apply', question);
    controller.abort();
    expect((await opening).name).to.equal('AbortError');
  });
});
