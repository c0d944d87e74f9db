import { expect } from 'chai';
import { matchingMoves } from '../../src/games/turn/rules/index.ts';
import { today } from '../../src/ui/today.ts';
import { atRest, cell, find, listen, mount, movesOf, replace, tap, textOf, until } from './support.js';

const playMatch = (board) => board.play(matchingMoves(board.state)[0]);

/** Keeps every request for a hint from reaching its worker, and lists all that is sent. */
function holdHints() {
  const requests = [];
  replace(
    Worker.prototype,
    'postMessage',
    (original) =>
      function (request) {
        requests.push(request);
        if (request.job !== 'hint') original.call(this, request);
      },
  );
  return requests;
}

describe('a hint that is still being sought', () => {
  const interruptions = {
    'a move': playMatch,
    'a restart': (board) => board.restart(),
    'cancelHint()': (board) => board.cancelHint(),
    removal: (board) => board.remove(),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`is cancelled by ${name}, which does not wait for it`, async () => {
      const board = await mount({ seed: 'held' });
      const errors = listen(board, 'turn-error');
      const requests = holdHints();
      const hint = board.hint();
      await until(() => requests.length > 0);
      await interrupt(board);
      expect(await hint).to.equal(undefined);
      expect(requests).to.deep.include({ type: 'cancel', id: requests[0].id });
      expect([board.assisted, errors, find(board, '.hinted')]).to.eql([false, [], null]);
    });
  }

  it('is for the position that the moves before it lead to, and is covered by ready', async () => {
    const board = await mount({ seed: 'held' });
    void playMatch(board);
    void board.hint();
    await board.ready;
    await board.updateComplete;
    expect(matchingMoves(board.state)).to.include(find(board, '.hinted').dataset.cell);
    expect([board.state.turns, board.assisted]).to.eql([1, true]);
  });
});

describe('modes in the element alone', () => {
  it('a Daily without a seed is today’s', async () => {
    expect((await mount({ mode: 'daily' })).setup.seed).to.equal(today());
  });

  it('a puzzle ignores taps on gaps, says when there is no hint, and restarts as itself', async () => {
    const board = await mount();
    board.record = (await mount({ mode: 'puzzle', board: 'd../uul' })).record;
    await board.ready;
    await tap(board, 'c1', 'c2');
    expect([movesOf(board), cell(board, 'c1').ariaLabel]).to.eql([['c2'], 'c1, empty']);
    expect(await board.hint()).to.equal(undefined);
    await board.updateComplete;
    expect(textOf(board, '.banner')).to.contain('No hint');
    await board.restart();
    expect(board.position).to.equal('d../uul');
  });

  it('a Blitz ends when its record’s time runs out, and that cannot be undone', async () => {
    const board = await mount({ mode: 'blitz', seed: 'late' });
    const ends = listen(board, 'turn-end');
    await playMatch(board);
    board.record = JSON.stringify({ ...JSON.parse(board.record), clock: 89_900 });
    await board.ready;
    expect([board.paused, board.timeLeft]).to.eql([true, 100]);
    await board.resume();
    await until(() => ends.length > 0);
    expect([await board.undo(), board.state.over, board.state.turns]).to.eql([false, true, 1]);
  });

  const rests = {
    paused: (board) => board.pause(),
    removed: (board) => board.remove(),
    hidden: (board) => {
      board.hidden = true;
      return until(() => board.paused);
    },
    'read-only': (board) => board.setAttribute('readonly', ''),
  };
  for (const [name, rest] of Object.entries(rests)) {
    it(`a Blitz that is ${name} notes its time and stops its clock`, async () => {
      const board = await mount({ mode: 'blitz', seed: 'rest' });
      await playMatch(board);
      await until(() => board.timeLeft < 89_950);
      await rest(board);
      await board.ready;
      await atRest();
      expect(board.timeLeft).to.equal(90_000 - JSON.parse(board.record).clock);
    });
  }

  it('marks are shown on cells and spoken with them', async () => {
    const board = await mount({ board: 'uul/dru/rdl' });
    board.marks = { c1: '<b>Here' };
    await board.updateComplete;
    expect([cell(board, 'c1').dataset.mark, cell(board, 'c1').ariaLabel]).to.eql([
      '<b>Here',
      'c1, left, <b>Here',
    ]);
  });
});
