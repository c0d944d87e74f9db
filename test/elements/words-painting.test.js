import { expect } from 'chai';
import { recordOf } from '../support/words-fixtures.js';
import { atRest, difference, find, frames, keepDrawingBuffers, pixelsOf, spy, until } from './support.js';
import { choose, mountWords } from './words-support.js';

const record = recordOf({ players: 'computer, you' }, ['8H TREATs']);

describe('painting Words', () => {
  beforeEach(keepDrawingBuffers);

  it('takes one draw call for the board and the rack, and no frame at rest', async () => {
    const board = await mountWords({ record });
    await atRest();
    const draws = spy(WebGL2RenderingContext.prototype, 'drawArraysInstanced');
    await frames(3);
    expect(draws).to.have.length(0);
    await choose(board, 'h9');
    await atRest();
    expect(draws).to.have.length(1);
    expect(draws[0].args[3]).to.be.above(225 + 2 * 7);
  });

  it('looks the same in Canvas 2D once WebGL is lost, zoomed in, and resamples nothing', async () => {
    const board = await mountWords({ record, style: 'width: 333px' });
    await choose(board, 'O', 'h9');
    find(board, '[part~=zoom]').click();
    await atRest();
    const byWebgl = pixelsOf(board);
    const copies = spy(CanvasRenderingContext2D.prototype, 'drawImage');
    find(board, 'canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    await until(() => board.painter === '2d');
    expect(difference(byWebgl, pixelsOf(board))).to.be.below(0.001);
    expect(copies.length).to.be.above(60);
    for (const { args } of copies) {
      expect(args.slice(3, 5)).to.eql(args.slice(7, 9));
      expect(args.slice(1, 5).every(Number.isInteger)).to.equal(true);
    }
  });

  it('moves with its controls when what is slotted above it grows', async () => {
    const board = await mountWords({ record, style: 'height: 900px' });
    const panel = board.appendChild(Object.assign(document.createElement('div'), { slot: 'panel' }));
    await atRest();
    panel.style.height = '120px';
    await atRest();
    const grown = pixelsOf(board);
    board.requestUpdate();
    await atRest();
    expect(difference(grown, pixelsOf(board))).to.equal(0);
  });

  it('follows the page’s tile colour', async () => {
    const board = await mountWords({ record });
    await atRest();
    const before = pixelsOf(board);
    board.style.setProperty('--words-tile-face', 'rebeccapurple');
    await until(() => difference(before, pixelsOf(board)) > 0.01);
  });

  it('draws when it is shown after being mounted hidden, and gives up its canvas when removed', async () => {
    const board = await mountWords({ record, hidden: '' });
    expect(find(board, 'canvas')).to.equal(null);
    board.hidden = false;
    await until(() => find(board, 'canvas'));
    expect(find(board, 'canvas').width).to.equal(Math.round(board.clientWidth * devicePixelRatio));
    board.remove();
    await frames();
    expect(find(board, 'canvas')).to.equal(null);
  });
});
