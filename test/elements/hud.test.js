import { expect } from 'chai';
import { CASCADE } from '../support/boards.js';
import { attach, find, freezeClock, mount, movesOf, textOf, until } from './support.js';

const mountHud = (id) => attach(Object.assign(document.createElement('turn-hud'), { for: id }));

const button = (hud, label) =>
  [...hud.shadowRoot.querySelectorAll('button')].find((candidate) => candidate.textContent.trim() === label);

describe('<turn-hud>', () => {
  it('finds a board that comes after it, and keeps step with its animation', async () => {
    const hud = mountHud('mine');
    await hud.updateComplete;
    const other = await mount({ ...CASCADE, id: 'other' });
    await other.play('e5');
    const board = await mount({ ...CASCADE, id: 'mine' });
    const advance = freezeClock();
    await board.play('b4');
    await advance(50);
    expect(textOf(hud, '#score')).to.equal('0');
    await advance(150);
    expect(textOf(hud, '#score')).to.equal('30');
  });

  it('works its board’s buttons', async () => {
    const board = await mount({ ...CASCADE, id: 'mine' });
    const hud = mountHud('mine');
    async function press(label) {
      await hud.updateComplete;
      expect(button(hud, label).ariaDisabled).to.equal('false');
      button(hud, label).click();
      await board.ready;
      await hud.updateComplete;
    }
    await board.play('b4');
    await press('Undo');
    expect([movesOf(board), button(hud, 'Undo').ariaDisabled]).to.eql([[], 'true']);
    expect(textOf(hud, 'dt')).to.contain('assisted');
    await press('Redo');
    await press('New');
    expect(movesOf(board)).to.eql([]);
    freezeClock();
    await press('Bring back');
    // The second half of a double tap.
    await press('Undo');
    expect(movesOf(board)).to.eql(['b4']);
  });

  it('lets go of a removed board, and takes up one that replaces it', async () => {
    const board = await mount({ ...CASCADE, id: 'mine' });
    const hud = mountHud('mine');
    await board.play('b4');
    await until(() => textOf(hud, '#score') === '30');
    board.remove();
    await until(() => textOf(hud, '#score') === '0');
    expect(button(hud, 'Undo').ariaDisabled).to.equal('true');
    attach(board);
    await until(() => textOf(hud, '#score') === '30');
  });

  it('follows its board’s theme and readonly', async () => {
    const board = await mount({ theme: 'dark' });
    const hud = mountHud();
    await hud.updateComplete;
    expect(find(hud, '[data-theme]').dataset.theme).to.equal('dark');
    Object.assign(board, { theme: 'light', readonly: true });
    await until(() => find(hud, '[data-theme=light]'));
    expect(button(hud, 'New').ariaDisabled).to.equal('true');
  });
});
