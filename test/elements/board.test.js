import { expect } from 'chai';
import { apply, createRecord, formatBoard, formatRecord, start } from '../../src/games/turn/rules/index.ts';
import { CASCADE, LAST_MOVE } from '../support/boards.js';
import { attach, cell, find, listen, mount, movesOf, spy, tap, textOf, until } from './support.js';

/** A game that never ends, so that any number of turns of a1 is legal. */
const endless = (turns) => ({
  ...createRecord({ mode: 'custom', seed: 'long', locks: 0 }),
  moves: Array(turns).fill('a1'),
});

describe('<turn-board>', () => {
  it('is a Levels game with no attributes, and a custom one with a custom option', async () => {
    expect((await mount()).state).to.include({ mode: 'levels', rows: 8, columns: 7 });
    expect((await mount({ rows: ' 5 ', action: 'Swap' })).state).to.include({ mode: 'custom', rows: 5 });
  });

  it('plays as the rules do, and tells the page', async () => {
    const board = await mount(CASCADE);
    const changes = listen(document, 'turn-change');
    const { state, events } = apply(start(CASCADE), 'b4');
    expect(await board.play(' B4 ')).to.equal(true);
    expect(board).to.include({ position: formatBoard(state), score: 30 });
    expect(changes).to.eql([
      { cause: 'move', move: 'b4', events, position: board.position, score: 30, record: board.record },
    ]);
  });

  it('runs attributes and commands in the order given, without being awaited', async () => {
    const board = attach(document.createElement('turn-board'));
    Object.assign(board, CASCADE);
    board.play('b4');
    board.play('e5');
    board.undo();
    await board.ready;
    expect(JSON.parse(board.record)).to.deep.include({ moves: ['b4'], undone: ['e5'], assisted: true });
  });

  it('undoes and redoes exactly, across a saved record', async () => {
    const board = await mount({ record: formatRecord(endless(0)) });
    const states = [];
    for (let turn = 0; turn < 40; turn++) {
      states.push(board.state);
      await board.play(`${'abcdefg'[turn % 7]}${1 + (turn % 8)}`);
    }
    for (const state of states.toReversed()) {
      await board.undo();
      expect(board.state).to.eql(state);
    }
    expect(await board.undo()).to.equal(false);

    const copy = await mount({ record: board.record });
    for (const state of states) {
      expect(copy.state).to.eql(state);
      await copy.redo();
    }
    expect(await copy.redo()).to.equal(false);
  });

  it('restarts on a new seed, unless the attribute fixes it', async () => {
    const [free, fixed] = [await mount(), await mount({ seed: 'fixed' })];
    const positions = [free.position, fixed.position];
    fixed.record = `${fixed.record}`;
    await Promise.all([fixed.play('a1'), free.restart(), fixed.restart()]);
    expect(free.position).not.to.equal(positions[0]);
    expect(fixed.position).to.equal(positions[1]);
  });

  it('deals a standard board after a loaded game that had its own', async () => {
    const board = await mount({
      record: formatRecord(createRecord({ mode: 'classic', seed: 's', board: 'uul/dru/rdl' })),
    });
    await board.restart();
    expect(board.state).to.include({ mode: 'classic', rows: 8, columns: 7 });
  });

  it('takes a reactive list as its supply', async () => {
    const board = await mount(CASCADE);
    board.supply = new Proxy(['R', '', '', '', '', ''], {});
    await board.ready;
    expect(board.setup.supply[0]).to.equal('R');
  });

  it('brings back a game abandoned by one stray New, or by two', async () => {
    const board = await mount(CASCADE);
    await board.play('b4');
    const { record } = board;
    await Promise.all([board.restart(), board.restart(), board.undo()]);
    expect(board).to.include({ record, assisted: false });
  });

  it('marks a hint on the board, and the game as assisted', async () => {
    const board = await mount(CASCADE);
    const { move } = await board.hint();
    await board.updateComplete;
    expect(find(board, '.hinted').dataset.cell).to.equal(move);
    expect(board.assisted).to.equal(true);
    await board.play(move);
    expect(board.score).to.be.above(0);
    expect(find(board, '.hinted')).to.equal(null);
  });

  it('ends when every tile is locked, says so, and can start again', async () => {
    const board = await mount(LAST_MOVE);
    const endings = listen(document, 'turn-end');
    cell(board, 'a1').focus();
    await tap(board, 'a1');
    expect(endings).to.eql([{ score: 0, turns: 1, assisted: false, record: board.record }]);
    expect(textOf(board, '[role=status]')).to.contain('Game over');
    await until(() => board.shadowRoot.activeElement?.matches('.ending'));
    expect(textOf(board, '.ending')).to.contain('Every tile is locked');

    find(board, '.ending button').click();
    await board.ready;
    expect(board.state.over).to.equal(false);
    expect(board.shadowRoot.activeElement.dataset.cell).to.equal('a1');
  });

  it('ignores the player when readonly, but not its methods', async () => {
    const board = await mount({ ...CASCADE, readonly: '' });
    await tap(board, 'e5');
    await board.play('b4');
    expect(movesOf(board)).to.eql(['b4']);
  });

  it('keeps its game when it is moved, and draws when it is shown late', async () => {
    const board = await mount({ ...CASCADE, hidden: '' });
    await board.play('b4');
    attach(document.createElement('div')).append(board);
    board.hidden = false;
    await until(() => find(board, 'canvas')?.width > 100);
    expect(board.tally.score).to.equal(30);
  });

  describe('given bad input', () => {
    const inputs = {
      'faces must be a whole number from 3 to 6, not 2': (board) => board.setAttribute('faces', '2'),
      'mode must be one of': (board) => board.setAttribute('mode', 'zen'),
      'board is ragged: row 2': (board) => board.setAttribute('board', 'urd/dl/rdl'),
      'theme must be one of': (board) => board.setAttribute('theme', 'pink'),
      'z9 is off the board': (board) => board.play('z9'),
      '"<b>x</b>" is not a move': (board) => board.play('<b>x</b>'),
      'cut short': (board) => board.setAttribute('record', board.record.slice(0, -9)),
      'newer version': (board) =>
        board.setAttribute('record', board.record.replace('"format":1', '"format":2')),
      'Move 1 of the record is illegal': (board) =>
        board.setAttribute('record', board.record.replace('b4', 'q4')),
      'A record must be text': (board) => Object.assign(board, { record: {} }),
    };
    for (const [cause, give] of Object.entries(inputs)) {
      it(`names the cause and keeps the game: ${cause}`, async () => {
        const board = await mount(CASCADE);
        await board.play('b4');
        const { record, position } = board;
        const errors = listen(document, 'turn-error');
        give(board);
        await board.ready;
        await board.updateComplete;
        expect(errors).to.have.length(1);
        expect(errors[0].message).to.contain(cause);
        expect(textOf(board, '[role=alert]')).to.contain(cause);
        expect(board).to.include({ record, position });
        expect(await board.play('e5')).to.equal(true);
        expect(find(board, '[role=alert]')).to.equal(null);
      });
    }

    it('keeps the game when a bad attribute is put back', async () => {
      const board = await mount(CASCADE);
      await board.play('b4');
      board.setAttribute('faces', '1');
      await board.ready;
      board.removeAttribute('faces');
      await board.ready;
      expect(movesOf(board)).to.eql(['b4']);
      expect(find(board, '[role=alert]')).to.equal(null);
    });

    it('keeps a game loaded from a record when a bad attribute is put back', async () => {
      const board = await mount({ record: formatRecord(endless(3)) });
      board.setAttribute('faces', '2');
      await board.ready;
      board.removeAttribute('faces');
      await board.ready;
      expect(board.state.turns).to.equal(3);
    });

    it('keeps the game when a bad attribute is put back before it has been refused', async () => {
      const board = await mount(CASCADE);
      await board.play('b4');
      board.setAttribute('faces', '1');
      await board.updateComplete;
      board.removeAttribute('faces');
      await board.ready;
      expect(movesOf(board)).to.eql(['b4']);
    });

    it('recovers from a bad first setup', async () => {
      const board = await mount({ faces: '1' });
      await board.updateComplete;
      expect(textOf(board, '[role=alert]')).to.contain('faces');
      expect(await board.play('a1')).to.equal(false);
      board.faces = 3;
      await board.ready;
      expect(board.state.faces).to.equal(3);
    });

    it('refuses a record over 1 MB without sending it to the worker', async () => {
      const board = await mount();
      const [errors, messages] = [listen(board, 'turn-error'), spy(Worker.prototype, 'postMessage')];
      board.record = formatRecord(endless(200_001));
      await board.ready;
      expect(errors).to.eql([
        { message: 'The record is over the limit of 1 MB.', code: 'record-too-large', values: {} },
      ]);
      expect(messages).to.eql([]);
    });

    it('loads a record of nearly 1 MB while other boards play, and lets it grow no further than the limit', async () => {
      const other = await mount(CASCADE);
      const board = attach(document.createElement('turn-board'));
      const turns = Math.floor((1_000_001 - formatRecord(endless(0)).length) / '"a1",'.length);
      board.record = formatRecord(endless(turns));
      const loaded = board.ready;
      await other.play('b4');
      expect(board.state).to.equal(undefined);
      await loaded;
      expect(board.state.turns).to.equal(turns);
      expect(await board.play('a1')).to.equal(false);
    });

    it('drops a long load for a later one', async () => {
      const board = await mount();
      const changes = listen(board, 'turn-change');
      board.record = formatRecord(endless(190_000));
      await board.updateComplete;
      board.record = formatRecord(endless(3));
      await board.ready;
      expect(changes.map(({ record }) => JSON.parse(record).moves.length)).to.eql([3]);
    });
  });
});
