import { expect } from 'chai';
import { apply, start, viewFor } from '../../src/games/words/rules/index.ts';
import { BAG, recordOf } from '../support/words-fixtures.js';
import { attach, find, listen, movesOf, replace, textOf, until } from './support.js';
import { choose, mountWords, settle, spokenBy, statusOf } from './words-support.js';

const MINUTE = 60_000;

/** Ada holds ?AERSTT and Bob DGINOOW. */
const mountGame = (setup, moves) =>
  mountWords({ record: recordOf({ players: 'Ada, Bob', ...setup }, moves) });
const clocksOn = (board) =>
  [...board.shadowRoot.querySelectorAll('[part=clock]')].map(({ textContent }) => textContent.trim());

/** Gives a function that moves the page's clock on, and has the board read it. */
function controlTime() {
  let now = 0;
  replace(performance, 'now', () => () => now);
  return async (board, milliseconds) => {
    now += milliseconds;
    board.requestUpdate();
    await settle(board);
  };
}

/** A board learns that it is on screen a frame after it is added. */
async function mountTimed(setup, moves) {
  const board = await mountGame({ clock: 5, ...setup }, moves);
  await new Promise((resolve) => new IntersectionObserver(() => setTimeout(resolve)).observe(board));
  return board;
}

describe('<words-board> with challenges', () => {
  it('shows and says the same of a phony as of a word, and gives no hint', async () => {
    const board = await mountGame({ challenge: 'double' });
    await choose(board, 'Show Ada’s tiles');
    const seen = [];
    for (const word of ['TEAS', 'TSAE']) {
      await board.lay(`8H ${word}`);
      await settle(board);
      const parts = ['.marks', '.status', '[part=controls]'].map((name) => find(board, name).innerHTML);
      seen.push([...parts, spokenBy(board)].map((text) => text.replaceAll(word, '')));
    }
    expect(seen[1]).to.eql(seen[0]);
    expect(await board.hint()).to.equal(undefined);
    await choose(board, 'More');
    expect(textOf(board, '.menu'))
      .to.match(/Challenge/)
      .and.not.match(/Hint/);
  });

  it('withdraws a phony, and leaves the challenger their rack and their turn', async () => {
    const board = await mountGame({ challenge: 'double' }, ['8H TSAE']);
    await choose(board, 'Show Bob’s tiles', 'Challenge');
    expect(textOf(board, '.card')).to.match(/^Challenge TSAE\? If the play stands, you lose your turn\./);
    await choose(board, 'Challenge');
    expect(statusOf(board)).to.equal('Bob challenged TSAE off the board.');
    expect(spokenBy(board)).to.match(/^Bob challenged TSAE off the board\..* Your turn\./);
    expect(board.view).to.deep.include({ seat: 1, toPlay: 1, scores: [0, 0] });
    expect(movesOf(board)).to.eql(['8H TSAE', 'challenge won']);

    await board.undo();
    expect(board.view).to.deep.include({ challengeable: true, scores: [8, 0] });
    await board.redo();
    expect(board.view.scores).to.eql([0, 0]);
  });

  for (const [challenge, said] of [
    ['single', 'Bob challenged TEAS, and it stands.'],
    ['five', 'TEAS stands. Ada gained 5.'],
    ['double', 'TEAS stands. Bob lost the turn. Pass the device to Ada.'],
  ]) {
    it(`says what a wrong challenge cost under ${challenge}, whatever verdict a script claims`, async () => {
      const board = await mountGame({ challenge }, ['8H TEAS']);
      await choose(board, 'Show Bob’s tiles');
      await board.play('challenge won');
      expect([movesOf(board)[1], statusOf(board)]).to.eql(['challenge lost', said]);
      expect(textOf(board, '.moves')).to.include('Ada Survived a challenge');
    });
  }

  it('refuses a challenge of nothing, and changes nothing', async () => {
    const board = await mountWords({ seed: 's', challenge: 'ten' });
    const errors = listen(board, 'words-error');
    expect(await board.play('challenge')).to.equal(false);
    expect([errors[0].code, movesOf(board)]).to.eql(['nothing-to-challenge', []]);
  });

  it('keeps its rules for the next game', async () => {
    const board = await mountGame({ challenge: 'five', clock: 10, lexicon: 'standard-2' }, ['-']);
    await board.restart();
    expect(board.setup).to.include({ challenge: 'five', clock: 10, lexicon: 'standard-2' });
  });
});

describe('<words-board> with a clock', () => {
  it('times only the side to move, and not a hand-over or a pause', async () => {
    const pass = controlTime();
    const board = await mountTimed();
    await pass(board, MINUTE);
    await choose(board, 'Show Ada’s tiles');
    await pass(board, 1500);
    await board.play('-');
    await choose(board, 'Show Bob’s tiles');
    await pass(board, 4 * MINUTE);
    expect(spokenBy(board)).to.match(/One minute left\./);
    await pass(board, MINUTE + 7000);
    expect(clocksOn(board)).to.eql(['4:59', '−0:07']);

    const changes = listen(board, 'words-change');
    board.paused = true;
    await settle(board);
    await pass(board, 60 * MINUTE);
    expect(board.timeLeft).to.eql([5 * MINUTE - 1500, -7000]);
    expect(changes.map(({ cause }) => cause)).to.eql(['pause']);
    expect(board.view.seat).to.equal(1);
    expect((await mountWords({ record: board.record })).timeLeft).to.eql(board.timeLeft);

    await board.undo();
    expect(board.timeLeft).to.eql([5 * MINUTE - 1500, -7000]);
  });

  it('ends the game at ten minutes over, for good', async () => {
    const pass = controlTime();
    const board = await mountTimed({}, ['8H TEAS', '-']);
    const ends = listen(board, 'words-end');
    await choose(board, 'Show Ada’s tiles');
    await pass(board, 40 * MINUTE);
    expect(ends.map(({ scores, winners }) => [scores, winners])).to.eql([[[-92, 0], [1]]]);
    expect([textOf(board, '#ended'), clocksOn(board)[0]]).to.eql(['Bob won Ada ran out of time.', '−10:00']);
    expect(textOf(board, '.standings [data-resigned]')).to.equal('Ada ran out of time -92 −100 for overtime');
    const figures = [...board.shadowRoot.querySelectorAll('[data-resigned] dd')];
    expect(figures.map((dd) => getComputedStyle(dd).textDecorationLine)).to.eql(Array(4).fill('none'));
    expect(board.canUndo).to.equal(false);
  });

  it('counts on from a remote game’s clocks, and submits a challenge', async () => {
    const dealt = start({ seed: 's', bag: BAG, challenge: 'five', clock: 25 });
    const remote = viewFor(apply(dealt, '8H TSAE').state, 1);
    const clocks = { used: [MINUTE, 25 * MINUTE - 300], running: 1 };
    const board = attach(Object.assign(document.createElement('words-board'), { remote, clocks }));
    const [submitted, errors] = [listen(board, 'words-submit'), listen(board, 'words-error')];
    await settle(board);
    await until(() => clocksOn(board).join() === '24:00,−0:01');
    await choose(board, 'Challenge', 'Challenge');
    expect(submitted).to.eql([{ move: 'challenge', turn: 1 }]);

    board.clocks = { used: 'soon' };
    await settle(board);
    expect([errors[0].message.startsWith('clocks must'), board.timeLeft]).to.eql([true, undefined]);
  });
});
