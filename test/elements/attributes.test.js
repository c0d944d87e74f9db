import { expect } from 'chai';
import { CASCADE } from '../support/boards.js';
import { attach, find, listen, mount, movesOf, tap, textOf, until } from './support.js';

async function mountHud(attributes) {
  const hud = document.createElement('turn-hud');
  for (const [name, value] of Object.entries(attributes)) hud.setAttribute(name, value);
  await attach(hud).updateComplete;
  return hud;
}

describe('attributes', () => {
  it('follow their properties, so that a copy of a board is the same board', async () => {
    const board = await mount();
    Object.assign(board, CASCADE, { supply: ['r', 'l', 'u', '', '', ''], locks: 2, noVibration: true });
    await board.ready;
    expect(board.getAttribute('supply')).to.equal('r,l,u,,,');
    const copy = attach(board.cloneNode());
    await copy.ready;
    expect(copy).to.include({ record: board.record, noVibration: true });

    Object.assign(board, { locks: undefined, supply: null, noVibration: false });
    await board.ready;
    expect(board.getAttributeNames()).to.have.members(['mode', 'seed', 'board']);
  });

  it('can be cleared as Vue clears a number, by writing 0 and removing the attribute', async () => {
    const board = await mount();
    const errors = listen(board, 'turn-error');
    board.rows = 5;
    await board.ready;
    board.rows = 0;
    board.removeAttribute('rows');
    await board.ready;
    expect([board.state.rows, errors]).to.eql([8, []]);
  });

  it('forgive letter case and spaces', async () => {
    const clean = await mount({ mode: 'custom', seed: 'a b', action: 'swap', rows: '5' });
    const typed = await mount({
      MODE: ' Custom\n',
      seed: ' a\u00a0 b ',
      action: 'SWAP ',
      rows: '\t05 ',
      theme: ' High Contrast ',
      id: 'typed',
    });
    expect(typed.record).to.equal(clean.record);
    expect(find(typed, '.box').dataset.theme).to.equal('high-contrast');
    expect(textOf(await mountHud({ for: ' typed ', best: ' 1200 ' }), 'dt')).to.equal('Score · best 1,200');
  });

  it('keep the game when only their spelling changes', async () => {
    const board = await mount({ mode: 'classic' });
    await board.play('a1');
    board.setAttribute('mode', ' CLASSIC ');
    await board.ready;
    expect(movesOf(board)).to.eql(['a1']);
  });

  it('show each fault until it is the one corrected', async () => {
    const board = await mount({ faces: '9', theme: 'pink', strings: '{' });
    const shown = async (change) => {
      Object.assign(board, change);
      await board.ready;
      return textOf(board, '[role=alert]')?.match(/\w+(?= must)/g);
    };
    expect(await shown({})).to.eql(['faces', 'theme', 'strings']);
    expect(await shown({ theme: 'dark' })).to.eql(['faces', 'strings']);
    expect(await shown({ faces: 3 })).to.eql(['strings']);
    expect(await shown({ strings: '' })).to.equal(undefined);
  });

  it('raise no error for a fault that was corrected at once', async () => {
    const board = attach(document.createElement('turn-board'));
    const errors = listen(board, 'turn-error');
    board.theme = 'pink';
    await board.updateComplete;
    board.theme = 'dark';
    await board.ready;
    expect(errors).to.eql([]);
  });

  it('start a game once a refused record is taken away', async () => {
    const board = await mount({ ...CASCADE, record: 'nonsense' });
    expect(board.position).to.equal('');
    board.removeAttribute('record');
    await board.ready;
    expect([board.position, find(board, '[role=alert]')]).to.eql([CASCADE.board, null]);
  });

  it('of a HUD are refused by name, and recover', async () => {
    await mount(CASCADE);
    const errors = listen(document, 'turn-error');
    const hud = await mountHud({ target: '1,000' });
    const message = 'target must be a number, not "1,000".';
    expect([errors, textOf(hud, '[role=alert]')]).to.eql([[{ message }], message]);
    // As Vue gives a plain attribute.
    hud.target = '1000';
    await hud.updateComplete;
    expect([textOf(hud, 'dl > :last-child'), find(hud, '[role=alert]')]).to.eql(['Target 1,000', null]);
    hud.target = Number.NaN;
    await hud.updateComplete;
    expect([textOf(hud, 'dl > :last-child'), errors.length]).to.eql(['Free tiles 36', 1]);
  });

  it('let a HUD find a board that is named later', async () => {
    const [board, hud] = [await mount({ mode: 'daily' }), await mountHud({ for: 'late' })];
    board.id = 'late';
    await until(() => !find(board, '.bar'));
    expect(textOf(hud, 'dl')).to.contain('Turns left 30');
  });
});

describe('a record that a framework hands back', () => {
  async function mountBound(attributes, handBack) {
    const board = await mount(attributes);
    board.record = `${board.record}`;
    await board.ready;
    let bound = board.record;
    board.addEventListener('turn-change', ({ detail: { record } }) => {
      if (record !== bound) handBack(() => Object.assign(board, { record }));
      bound = record;
    });
    return board;
  }

  it('stops no clock, and keeps the announcement and the abandoned game', async () => {
    const board = await mountBound({ mode: 'blitz', seed: 'bound' }, (assign) => assign());
    await tap(board, 'a1');
    expect(board.paused).to.equal(false);
    expect(textOf(board, '[role=status]')).to.match(/^(a1 now|Cleared)/);
    await board.restart();
    await board.ready;
    await board.undo();
    expect(movesOf(board)).to.eql(['a1']);
  });

  it('is answered once, even if it is handed back without end', async () => {
    const board = await mount(CASCADE);
    const causes = [];
    board.addEventListener('turn-change', ({ detail }) => {
      if (causes.push(detail.cause) < 20) board.record = detail.record;
    });
    await board.play('b4');
    await board.play('e5');
    await board.ready;
    expect([causes, movesOf(board)]).to.eql([
      ['move', 'load', 'move', 'load'],
      ['b4', 'e5'],
    ]);
  });

  it('does not take back a move that was already under way', async () => {
    const late = [];
    const board = await mountBound(CASCADE, (assign) => late.push(assign));
    await board.play('b4');
    const second = board.play('e5');
    late.shift()();
    await Promise.all([second, board.ready]);
    expect(movesOf(board)).to.eql(['b4', 'e5']);
  });

  it('is told apart from a page that goes back to a record it kept', async () => {
    const board = await mount(CASCADE);
    const kept = board.record;
    for (const move of ['b4', 'e5']) {
      board.play(move);
      board.record = kept;
      await board.ready;
      expect(board.record).to.equal(kept);
    }
  });
});
