import { expect } from 'chai';
import { CASCADE, LAST_MOVE, SWAP } from '../support/boards.js';
import { cell, find, freezeClock, listen, mount, movesOf, tap, textOf, until } from './support.js';

describe('a tap during a cascade', () => {
  // In milliseconds after the tap on b4.
  const TURNING = 50;
  const CLEARING = 200;
  const LANDING = 490;
  const SETTLED = 700;

  async function tapAt(time, ...names) {
    const board = await mount(CASCADE);
    const advance = freezeClock();
    await tap(board, 'b4');
    await advance(time);
    await tap(board, ...names);
    return board;
  }

  const cases = [
    ['plays a tile that stays and matches', TURNING, 'e5', ['e5']],
    ['follows a tile to where it falls', CLEARING, 'c1', ['c2']],
    ['takes a fallen tile where it is seen', LANDING, 'c2', ['c2']],
    ['only skips when the tile would miss', CLEARING, 'e1', []],
    ['only skips when the tile clears', CLEARING, 'b4', []],
    ['does not play another tile that lands under the finger', CLEARING, 'b3', []],
    ['is an ordinary tap once the tiles have settled', SETTLED, 'e1', ['e1']],
  ];
  for (const [name, time, tapped, played] of cases) {
    it(name, async () => {
      expect(movesOf(await tapAt(time, tapped))).to.eql(['b4', ...played]);
    });
  }

  it('finishes the animation at once', async () => {
    expect((await tapAt(TURNING)).tally.score).to.equal(0);
    expect((await tapAt(TURNING, 'e1')).tally.score).to.equal(30);
  });

  it('is not punished when it comes before the engine has answered', async () => {
    const board = await mount(CASCADE);
    await tap(board, 'b4', 'b4', 'e1', 'a6');
    expect(movesOf(board)).to.eql(['b4']);
  });
});

describe('a tap', () => {
  it('counts every time during plain turns', async () => {
    const board = await mount({ ...CASCADE, locks: 0 });
    await tap(board, 'a6', 'f1', 'f1', 'a6');
    expect(movesOf(board)).to.eql(['a6', 'f1', 'f1', 'a6']);
  });

  it('counts during a locking, even as a miss', async () => {
    const board = await mount({ ...CASCADE, locks: 2 });
    const advance = freezeClock();
    await tap(board, 'a6');
    await advance(220);
    expect(board.tally.free).to.equal(35);
    await tap(board, 'f1');
    expect(movesOf(board)).to.eql(['a6', 'f1']);
  });

  it('costs no miss when it is the second of a double tap on Play again', async () => {
    const board = await mount(LAST_MOVE);
    await board.play('a1');
    await until(() => find(board, '.ending'));
    const advance = freezeClock();
    find(board, '.ending button').click();
    await advance(150);
    await tap(board, 'a1');
    expect(movesOf(board)).to.eql([]);
    await advance(500);
    await tap(board, 'a1');
    expect(movesOf(board)).to.eql(['a1']);
  });

  it('on a locked tile is refused aloud, and is no error', async () => {
    const board = await mount({ board: 'uRd/dlu/rdl' });
    const errors = listen(board, 'turn-error');
    await tap(board, 'b1');
    expect(textOf(board, '[role=status]')).to.equal('b1 is locked.');
    expect([movesOf(board), errors]).to.eql([[], []]);
  });

  it('selects a tile to swap, and swaps it with a neighbour only if they match', async () => {
    const board = await mount(SWAP);
    await tap(board, 'a2');
    expect(cell(board, 'a2').ariaPressed).to.equal('true');
    await tap(board, 'b2');
    expect(textOf(board, '[role=status]')).to.equal('That swap makes no match.');
    await tap(board, 'a1', 'c2', 'c1');
    expect(movesOf(board)).to.eql(['c1-c2']);
  });
});
