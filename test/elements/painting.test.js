import { expect } from 'chai';
import { CASCADE } from '../support/boards.js';
import {
  atRest,
  difference,
  find,
  frames,
  freezeClock,
  keepDrawingBuffers,
  mount,
  onCleanup,
  pixelsOf,
  replace,
  spy,
  tap,
  until,
} from './support.js';

const contextOf = (board) => find(board, 'canvas').getContext('webgl2');

async function loseContext(board) {
  contextOf(board).getExtension('WEBGL_lose_context').loseContext();
  await until(() => board.painter === '2d');
}

describe('painting', () => {
  beforeEach(keepDrawingBuffers);

  it('takes one draw call a frame', async () => {
    const board = await mount(CASCADE);
    await atRest();
    const draws = spy(WebGL2RenderingContext.prototype, 'drawArraysInstanced');
    const advance = freezeClock();
    await board.play('b4');
    await advance(250);
    draws.length = 0;
    await frames(10);
    expect(draws).to.have.length(10);
    expect(draws[0].args[3]).to.be.above(2 * 36);
  });

  it('shows a turn in the frame after the tap, before the engine answers', async () => {
    const board = await mount(CASCADE);
    await atRest();
    const before = pixelsOf(board);
    const held = [];
    replace(Worker.prototype, 'postMessage', (post) => {
      return function (message) {
        held.push(() => post.call(this, message));
      };
    });
    const tapped = tap(board, 'a6');
    await new Promise((resolve) => setTimeout(resolve));
    await frames(1);
    expect(board.state.turns).to.equal(0);
    expect(difference(before, pixelsOf(board))).to.be.above(0);
    for (const send of held) send();
    await tapped;
  });

  for (const theme of ['dark', 'light']) {
    it(`gives the same pixels from WebGL and Canvas 2D, at rest and in motion: ${theme}`, async () => {
      const setup = { ...CASCADE, theme };
      const [webgl, plain] = [await mount(setup), await mount(setup)];
      await loseContext(plain);
      const advance = freezeClock();
      let previous = [];
      for (const [move, wait] of [[], ['b4', 40], [null, 200], [null, 160], [null, 2000], ['a6', 300]]) {
        if (move) await Promise.all([tap(webgl, move), tap(plain, move)]);
        await advance(wait ?? 0);
        expect([webgl.painter, plain.painter]).to.eql(['webgl', '2d']);
        expect(difference(pixelsOf(webgl), pixelsOf(plain))).to.be.below(0.002);
        expect(difference(pixelsOf(webgl), previous)).to.be.above(0.002);
        previous = pixelsOf(webgl);
      }
    });
  }

  it('goes on when WebGL is lost mid-cascade, and ends on the right picture', async () => {
    const [board, twin] = [await mount(CASCADE), await mount(CASCADE)];
    const advance = freezeClock();
    await Promise.all([board.play('b4'), twin.play('b4')]);
    await advance(400);
    await loseContext(board);
    expect(difference(pixelsOf(board), pixelsOf(twin))).to.be.below(0.002);
    await Promise.all([board.play('e5'), twin.play('e5')]);
    await advance(60_000);
    expect(difference(pixelsOf(board), pixelsOf(twin))).to.equal(0);
  });

  it('ends a move, and its undo, on just the picture that its record gives', async () => {
    const board = await mount(CASCADE);
    for (const step of [() => board.play('b4'), () => board.play('a6'), () => board.undo()]) {
      await step();
      await atRest();
      const fresh = await mount({ record: board.record });
      expect(difference(pixelsOf(board), pixelsOf(fresh))).to.equal(0);
    }
  });

  it('shakes a locked tile that is tapped, and puts it back', async () => {
    const board = await mount({ board: 'uRd/dlu/rdl' });
    const before = pixelsOf(board);
    const advance = freezeClock();
    await tap(board, 'b1');
    await advance(20);
    expect(difference(before, pixelsOf(board))).to.be.above(0.002);
    await advance(1000);
    expect(difference(before, pixelsOf(board))).to.equal(0);
  });

  it('redraws for a new theme', async () => {
    const [board, light] = [
      await mount({ ...CASCADE, theme: 'dark' }),
      await mount({ ...CASCADE, theme: 'light' }),
    ];
    expect(difference(pixelsOf(board), pixelsOf(light))).to.be.above(0.01);
    board.theme = 'Light';
    await board.updateComplete;
    expect(difference(pixelsOf(board), pixelsOf(light))).to.equal(0);
  });

  it('lends four contexts to the boards in use, and gives them up with the boards', async () => {
    const boards = [];
    for (let count = 0; count < 6; count++) boards.push(await mount(CASCADE));
    expect(boards.map((board) => board.painter).join()).to.equal('webgl,webgl,webgl,webgl,2d,2d');
    await boards[5].play('b4');
    expect(boards.map((board) => board.painter).join()).to.equal('2d,webgl,webgl,webgl,2d,webgl');
    expect(difference(pixelsOf(boards[0]), pixelsOf(boards[1]))).to.equal(0);

    const context = contextOf(boards[1]);
    boards[1].remove();
    await frames();
    expect(context.isContextLost()).to.equal(true);
  });
});

describe('a board asks for no frames, timers or worker time', () => {
  async function expectSilence() {
    const calls = [
      spy(window, 'requestAnimationFrame'),
      spy(window, 'setTimeout'),
      spy(window, 'setInterval'),
      spy(Worker.prototype, 'postMessage'),
      spy(WebGL2RenderingContext.prototype, 'drawArraysInstanced'),
    ];
    await frames(30);
    expect(calls.flat()).to.eql([]);
  }

  it('when nothing moves', async () => {
    const board = await mount(CASCADE);
    await tap(board, 'b4');
    await board.hint();
    await atRest();
    await Promise.all(board.shadowRoot.getAnimations().map((animation) => animation.finished));
    await expectSilence();
  });

  it('when the tab is hidden mid-cascade', async () => {
    const board = await mount(CASCADE);
    freezeClock();
    await board.play('b4');
    // A driven browser never reports a tab as hidden.
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    onCleanup(() => delete document.hidden);
    document.dispatchEvent(new Event('visibilitychange'));
    await expectSilence();
    expect(board.tally.score).to.equal(30);
  });
});
