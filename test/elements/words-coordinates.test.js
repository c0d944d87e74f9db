import { expect } from 'chai';
import { find, until } from './support.js';
import { mountWords, settle } from './words-support.js';

const labelsOn = (board) => [...board.shadowRoot.querySelectorAll('[part=coordinates] span')];

/** How far a space's letter and number are from being in line with it, in pixels. */
function misalignmentAt(board, letter, number) {
  const space = find(board, `[data-cell="${letter.toLowerCase()}${number}"]`).getBoundingClientRect();
  const [above, beside] = [letter, number].map((text) =>
    labelsOn(board)
      .find(({ textContent }) => textContent === text)
      .getBoundingClientRect(),
  );
  return Math.max(
    Math.abs(above.left + above.right - space.left - space.right) / 2,
    Math.abs(beside.top + beside.bottom - space.top - space.bottom) / 2,
  );
}

describe('<words-board coordinates>', () => {
  it('labels the lines for a pixel of each space at most, and follows a zoom', async () => {
    const board = await mountWords({ seed: 's', style: 'width: 320px; height: 568px' });
    const spaceWidth = () => find(board, '[data-cell=h8]').getBoundingClientRect().width;
    const plainWidth = spaceWidth();
    expect(labelsOn(board)).to.eql([]);

    board.toggleAttribute('coordinates');
    await settle(board);
    const texts = labelsOn(board).map(({ textContent }) => textContent);
    expect(texts.join('')).to.equal('ABCDEFGHIJKLMNO123456789101112131415');
    expect(spaceWidth()).to.be.closeTo(plainWidth, 1.01);
    expect(misalignmentAt(board, 'O', '15')).to.be.below(1);

    find(board, '[part~=zoom]').click();
    await settle(board);
    expect(spaceWidth()).to.be.above(1.5 * plainWidth);
    await until(() => misalignmentAt(board, 'H', '8') < 1);
  });
});
