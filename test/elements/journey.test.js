import { expect } from 'chai';
import { matchingMoves } from '../../src/games/turn/rules/index.ts';
import {
  atRest,
  attach,
  cell,
  difference,
  find,
  frames,
  freezeClock,
  keepDrawingBuffers,
  listen,
  mount,
  movesOf,
  pixelsOf,
  replace,
  spy,
  tap,
  textOf,
  until,
} from './support.js';

const EVERYTHING = `
  turns 9
  stars 2 6
  +-1---+
  |/^r#o|
  |uluur1
  |dr**d|
  +--2--+`;
const ONE_SHOT = 'turns 4;stars 1 3;1--;|rdr|;|ulu|;---';

const spoken = (board) => textOf(board, '[role=status]');
const labelOf = (board, name) => cell(board, name).getAttribute('aria-label');
const marked = (board) => find(board, '[data-mark]')?.dataset.cell;
const card = async (board) => {
  await until(() => find(board, '.ending'));
  return textOf(board, '.ending');
};

async function mountHud(attributes = {}) {
  const hud = Object.assign(document.createElement('turn-hud'), attributes);
  await attach(hud).updateComplete;
  return hud;
}

describe('a Journey board', () => {
  it('opens the first stage, and points at each move for as long as the player follows', async () => {
    const board = await mount({ mode: 'journey' });
    expect([board.state.stage.name, marked(board)]).to.eql(['First light', 'b2']);
    expect(textOf(board, '[part=tip]')).to.equal(board.state.stage.tip);
    await tap(board, 'b2');
    await until(() => marked(board) === 'c4');
    await board.restart();
    await tap(board, 'a1');
    await atRest();
    expect(marked(board)).to.equal(undefined);
  });

  it('plays the stage in its attribute, and names what is wrong with a bad one', async () => {
    const board = await mount({ stage: EVERYTHING });
    const errors = listen(board, 'turn-error');
    const { record } = board;
    expect([board.state.mode, board.state.goalsLeft]).to.eql(['journey', 6]);
    board.stage = EVERYTHING.replace('#', '%');
    await board.ready;
    expect(errors[0].message).to.contain('stage at d1 has the unknown mark "%"');
    expect(board.record).to.equal(record);
  });

  it('tells a screen reader the goals, the pieces and what each move hit', async () => {
    const board = await mount({ stage: EVERYTHING, seed: 'a' });
    expect(textOf(board, '.frame')).to.contain(
      'Goals: lamp above column b needs 1; lamp below column c needs 2; lamp right of row 2 needs 1; ' +
        'b1, shield that breaks for a tile flying up; d1, crate.',
    );
    expect(labelOf(board, 'e1')).to.equal('e1, hole');
    expect(labelOf(board, 'c3')).to.match(/^c3, \w+, geared$/);

    await tap(board, 'a1');
    expect(spoken(board)).to.equal(
      'a1 now mirror, bends up to left and down to right. Goals left 6. Turns left 8.',
    );
    await tap(board, 'b2');
    expect(spoken(board)).to.contain('Hit b1, shield that breaks for a tile flying up; d1, crate');
  });

  it('spends no turn on a hole or a crate', async () => {
    const board = await mount({ stage: EVERYTHING });
    await tap(board, 'e1', 'd1');
    expect(movesOf(board)).to.eql([]);
  });

  it('counts a goal only when its tile arrives', async () => {
    const board = await mount({ stage: ONE_SHOT });
    const advance = freezeClock();
    await tap(board, 'b2');
    await advance(200);
    expect([board.state.goalsLeft, board.tally.goalsLeft]).to.eql([0, 1]);
    await advance(250);
    expect(board.tally.goalsLeft).to.equal(0);
  });

  it('ends a win with its stars, once a tap has skipped the closing volley', async () => {
    const board = await mount({ stage: ONE_SHOT });
    const advance = freezeClock();
    await tap(board, 'b2');
    await advance(900);
    expect(board.settled).to.equal(false);
    await tap(board, 'a1');
    expect(await card(board)).to.contain('Stage clear!');
    expect(find(board, '.stars').ariaLabel).to.equal('3 stars');
  });

  it('says beforehand that help costs the third star, and then gives two', async () => {
    const board = await mount({ stage: ONE_SHOT });
    const hud = await mountHud();
    expect(find(hud, '[part~=hint]').title).to.equal('A hint or an undo allows two stars at most.');
    await board.play((await board.hint()).move);
    await card(board);
    expect(find(board, '.stars').ariaLabel).to.equal('2 stars');
  });

  it('shows in its HUD the stars that can still be earned', async () => {
    const board = await mount({ stage: ONE_SHOT });
    const hud = await mountHud();
    const seen = [];
    for (const move of ['a1', 'c1', 'b1', 'b1']) {
      seen.push(find(hud, '[part=stars]').ariaLabel);
      await board.play(move);
      await hud.updateComplete;
    }
    expect(seen).to.eql(['3 stars', '2 stars', '2 stars', '1 star']);
  });

  it('offers a lost stage again, with new tiles', async () => {
    const board = await mount();
    const setup = { mode: 'journey', seed: 'lost', stage: 'turns 1;33333;|.....|;|.....|;-----' };
    board.record = JSON.stringify({ format: 1, game: 'turn', rules: 1, setup, moves: ['a1'] });
    expect(await card(board)).to.match(/Out of turns.* goals left.*Try again/);
    const { stage } = board.setup;
    freezeClock();
    find(board, '[part=card-button]').click();
    await board.ready;
    expect([board.setup.stage, board.state.turns]).to.eql([stage, 0]);
    expect(board.setup.seed).not.to.equal('lost');
    // The clock stands still, so this is the second half of a double tap on Try again.
    await tap(board, matchingMoves(board.state)[0]);
    expect(movesOf(board)).to.eql([]);
  });

  it('draws a volley in one call a frame, and comes back to the same picture on undo', async () => {
    keepDrawingBuffers();
    const board = await mount({ stage: EVERYTHING, seed: 'a' });
    await atRest();
    const before = pixelsOf(board);
    const advance = freezeClock();
    await board.play('b2');
    const draws = spy(WebGL2RenderingContext.prototype, 'drawArraysInstanced');
    const clears = spy(WebGL2RenderingContext.prototype, 'clear');
    await advance(380);
    expect(draws.length).to.be.above(0).and.to.equal(clears.length);
    expect(difference(before, pixelsOf(board))).to.be.above(0.05);
    await board.undo();
    await advance(5000);
    await atRest();
    expect(difference(before, pixelsOf(board))).to.equal(0);
  });

  for (const [motion, shakes] of [
    ['no-preference', 1],
    ['reduce', 0],
  ]) {
    it(`shakes ${shakes} times for a volley when motion is ${motion}`, async () => {
      replace(
        window,
        'matchMedia',
        (original) => (query) =>
          query.includes('reduced-motion') ? { matches: motion === 'reduce' } : original(query),
      );
      const board = await mount({ stage: EVERYTHING, seed: 'a' });
      const animations = spy(find(board, '.frame'), 'animate');
      const advance = freezeClock();
      await board.play('b2');
      await advance(330);
      expect(animations.length).to.equal(shakes);
    });
  }
});

describe('a call-out', () => {
  const callOut = (board) => textOf(board, '[part=call-out]');

  async function firstWave(attributes, move) {
    const board = await mount(attributes);
    const advance = freezeClock();
    await tap(board, move);
    await advance(130);
    return callOut(board);
  }

  for (const [row, text] of [
    ['dulud', undefined],
    ['uulud', 'Four in a line!'],
    ['uuluu', 'Five in a line!'],
  ]) {
    it(`for the run in ${row} is ${text}`, async () => {
      expect(await firstWave({ mode: 'classic', board: `${row}/rdrdr/drdrl` }, 'c1')).to.equal(text);
    });
  }

  it('comes at the fourth wave of a cascade', async () => {
    const board = await mount({ mode: 'classic', board: 'ulu/rur/lrl', supply: 'drdr,drdl,drdr' });
    const advance = freezeClock();
    await board.play('b1');
    const seen = new Set();
    while (!board.settled) {
      await advance(150);
      seen.add(callOut(board));
    }
    expect([...seen]).to.eql([undefined, 'Cascade!']);
  });

  it('celebrates a new best as the score passes it, but not after help', async () => {
    const board = await mount({ mode: 'classic', board: 'ulu/rur/lrl', supply: 'd,r,l' });
    const hud = await mountHud({ best: 20 });
    await board.play('b1');
    await until(() => callOut(board));
    expect([callOut(board), textOf(hud, 'dt')]).to.eql(['New best!', 'Score · new best']);

    await until(() => !callOut(board));
    await board.undo();
    await board.redo();
    await until(() => board.settled);
    await frames(2);
    expect([callOut(board), textOf(hud, 'dt')]).to.eql([undefined, 'Score · assisted']);
  });
});
