import { expect } from 'chai';
import { recordOf } from '../support/words-fixtures.js';
import { attach, cell, find, listen, movesOf, textOf, until } from './support.js';
import {
  choose,
  holdComputer,
  laidOn,
  mountWords,
  orderOf,
  press,
  settle,
  spokenBy,
  statusOf,
} from './words-support.js';

const labelsOf = (board) =>
  [...board.shadowRoot.querySelectorAll('[data-cell], [data-slot]')].map((button) => button.ariaLabel);

describe('laying tiles', () => {
  it('shows each word’s standing and the score as tiles are laid', async () => {
    const board = await mountWords({ record: recordOf({ players: 'computer, you' }, ['8H TREATS']) });
    await choose(board, 'O', 'h9');
    expect(statusOf(board)).to.equal('TO, in the word list, 2');
    await choose(board, 'G', 'i9');
    expect(statusOf(board)).to.equal(
      'OG, not in the word list, 5 RG, not in the word list, 5 TO, in the word list, 2',
    );
    expect(board.shadowRoot.querySelectorAll('.outline.unlisted')).to.have.length(2);
    await choose(board, 'i9', 'W', 'h10');
    expect([textOf(board, '[part~=play]'), textOf(board, '.badge')]).to.eql(['Play 6', '6']);
    expect(spokenBy(board)).to.equal('W on H10. TOW, for 6.');
  });

  for (const [steps, reason] of [
    [['O', 'h9', 'G', 'i9'], 'OG, RG are not in the word list.'],
    [['O', 'h9', 'W', 'h11'], 'There is a gap at H10.'],
    [['G', 'a1', 'O', 'b1'], 'The word is not connected to a tile on the board.'],
    [['O', 'h9', 'W', 'i10'], 'The tiles must lie in one row or column.'],
  ]) {
    it(`says why a play is illegal and leaves its tiles: ${reason}`, async () => {
      const board = await mountWords({ record: recordOf({ players: 'computer, you' }, ['8H TREATS']) });
      await choose(board, ...steps, 'Play');
      expect([statusOf(board), spokenBy(board)]).to.eql([reason, reason]);
      expect(laidOn(board)).to.eql({ [steps[1]]: steps[0], [steps[3]]: steps[2] });
      expect(movesOf(board)).to.have.length(1);
    });
  }

  it('makes one move of a double tap on Play', async () => {
    const board = await mountWords({ record: recordOf({ players: 'Ada, Bob' }) });
    const errors = listen(board, 'words-error');
    await choose(board, 'Show Ada’s tiles', 'A', 'h8', 'T', 'i8');
    find(board, '[part~=play]').click();
    await choose(board, 'Play 4');
    expect([movesOf(board), errors]).to.eql([['8H AT'], []]);
  });

  it('asks for a blank’s letter, and a recalled blank forgets it', async () => {
    const board = await mountWords();
    await choose(board, '?', 'h8', 'Cancel');
    expect(laidOn(board)).to.eql({});
    await choose(board, '?', 'h8', 'Z', 'A', 'i8');
    expect(cell(board, 'h8').ariaLabel).to.equal('H8, blank as Z, not yet played');
    await choose(board, 'Recall');
    expect(board.arrangement).to.equal('? A E R S T T');
    await choose(board, '?', 'h8');
    expect(textOf(board, '#question')).to.equal('Choose the blank’s letter');
  });

  it('exchanges the very tiles chosen, and the others keep their slots', async () => {
    const board = await mountWords();
    await choose(board, 'More', 'Exchange', 'A', 'T', 'Exchange 2');
    expect(movesOf(board)[0]).to.equal('-AT');
    expect(orderOf(board)).to.equal('?BERSCT');
  });

  it('says why there is no exchange from a short bag', async () => {
    const rows = [
      'AAAAAAAAABBCCDD',
      'DDEEEEEEEEEEEEF',
      'FGGGHHIIIIIIIII',
      'JKLLLLMMNNNNNNO',
      'OOOOOOOPPQRRRRR',
      'RSSSST9',
    ];
    const board = await mountWords({ cgp: `${rows.join('/')}${'/15'.repeat(9)} / 0/0 0` });
    await choose(board, 'More', 'Exchange');
    expect(statusOf(board)).to.equal('An exchange needs 7 tiles in the bag.');
  });

  it('lets the player arrange and lay tiles out of turn, and loses none when the computer takes their space', async () => {
    const board = await mountWords();
    const release = holdComputer();
    await board.play('-');
    await until(() => release.held.length > 0);
    for (const control of ['[part~=shuffle]', '[data-slot]:not([aria-label=blank])', '[data-cell=h8]']) {
      find(board, control).click();
      await board.updateComplete;
    }
    for (const control of ['[data-slot]:not([aria-label*=" on "], [aria-label=blank])', '[data-cell=a1]']) {
      find(board, control).click();
      await board.updateComplete;
    }
    const [order, { a1, h8 }] = [orderOf(board), laidOn(board)];
    expect(order).not.to.equal('?AERSTT');
    expect(h8).to.match(/[A-Z]/);
    release();
    await settle(board);
    expect(board.state.log[1].type).to.equal('play');
    expect([orderOf(board), laidOn(board)]).to.eql([order, { a1 }]);
  });

  it('shows again exactly what it showed, from its record and arrangement', async () => {
    const live = await mountWords();
    const arrangements = listen(live, 'words-arrange');
    await live.play('8H TREAT');
    await choose(live, 'Shuffle', '?', 'a1', 'Q', 'B', 'b1');
    const again = await mountWords({ record: live.record });
    again.arrangement = arrangements.at(-1).arrangement;
    await settle(again);
    expect(labelsOf(again)).to.eql(labelsOf(live));
    for (const stale of ['Z Z', '', null, 'q@z99 B C H L M S']) {
      again.arrangement = stale;
      await settle(again);
    }
    expect(orderOf(again)).to.equal('?BCHLMS');
    expect(laidOn(again)).to.eql({});
  });
});

describe('an arrangement', () => {
  it('can be set before the element is defined, and handed back as it changes', async () => {
    const board = document.implementation.createHTMLDocument().createElement('words-board');
    Object.assign(board, { arrangement: 'T T S R E A@h8 ?', record: recordOf() });
    await attach(board).ready;
    expect(laidOn(board)).to.eql({ h8: 'A' });
    board.addEventListener('words-arrange', ({ detail }) => Object.assign(board, detail));
    await choose(board, 'T', 'i8', '?', 'j8', 'E');
    expect(board.arrangement).to.equal('T@i8 T S R E A@h8 e@j8');
  });

  it('waits for the next person to ask for their tiles', async () => {
    const board = await mountWords({ record: recordOf({ players: 'Ada, Bob' }) });
    board.arrangement = 'T T S R E A@h8 ?';
    await settle(board);
    expect(laidOn(board)).to.eql({});
    await choose(board, 'Show Ada’s tiles');
    expect([orderOf(board), laidOn(board)]).to.eql(['TTSREA?', { h8: 'A' }]);
  });

  it('from before a person’s last move gives its order to the tiles that they kept', async () => {
    const board = await mountWords({ record: recordOf({ players: 'Ada, Bob' }) });
    board.arrangement = 'T Z@h8  S R Q@i8 A ?';
    await settle(board);
    await choose(board, 'Show Ada’s tiles');
    expect(board.arrangement).to.equal('T E S R T A ?');
  });

  for (const [when, schedule] of [
    ['at once', (render) => render()],
    ['in a microtask', (render) => queueMicrotask(render)],
  ]) {
    it(`that is handed back ${when} undoes none of the changes queued behind it`, async () => {
      const board = await mountWords();
      const reports = listen(board, 'words-arrange');
      // Without the limit, a fault here would hang the page.
      const bind = () => reports.length < 20 && Object.assign(board, reports.at(-1));
      board.addEventListener('words-arrange', () => schedule(bind));
      await Promise.all([board.lay('8H AT'), board.recall()]);
      await settle(board);
      await Promise.all([board.lay('8H TREAT'), board.play('-')]);
      await settle(board);
      expect([reports.length, board.arrangement]).to.eql([4, '? A E R S T T']);
    });
  }

  it('that the board has already is still given to another game set with it', async () => {
    const board = await mountWords();
    await board.lay('8H AT');
    Object.assign(board, {
      record: recordOf({ players: 'you, computer:hard' }),
      arrangement: board.arrangement,
    });
    await settle(board);
    expect([board.setup.players[1].level, laidOn(board)]).to.eql(['hard', { h8: 'A', i8: 'T' }]);
  });

  it('takes a space in capitals', async () => {
    const board = await mountWords();
    board.arrangement = 'T T S R E A@H8 ?';
    await settle(board);
    expect(laidOn(board)).to.eql({ h8: 'A' });
  });

  it('is reported when a move or a hand-over changes it, but not when a game loads', async () => {
    const board = await mountWords();
    const reports = listen(board, 'words-arrange');
    await board.lay('8H AT');
    await board.play('-');
    await settle(board);
    board.record = recordOf({ players: 'Ada, Bob' });
    await settle(board);
    await choose(board, 'Show Ada’s tiles', 'More', 'Pass', 'Pass');
    expect(reports.map(({ arrangement }) => arrangement)).to.eql([
      '? A@h8 E R S T@i8 T',
      '? A E R S T T',
      '? A E R S T T',
      '',
    ]);
  });
});

describe('typing', () => {
  it('lays a whole word through a tile that is down, and plays it', async () => {
    const board = await mountWords({ record: recordOf({ players: 'computer, you' }, ['8H TREATS']) });
    board.focus();
    await press(board, 'ArrowRight', 'ArrowUp');
    await choose(board, 'i7');
    await press(board, 'g', 'r', 'O', 'w', 'x');
    expect(statusOf(board)).to.equal('You have no X.');
    await press(board, 'd', 'Backspace', 'n', 'Enter');
    expect(movesOf(board)[1]).to.equal('I7 G.OWN');
  });

  it('uses a blank for a letter that the rack lacks, or with Shift', async () => {
    const board = await mountWords();
    board.focus();
    await press(board, 'z', 'Escape', 'Shift+S', 'Shift+É');
    expect(laidOn(board)).to.eql({ i8: 's', j8: 'E' });
    await press(board, 'Backspace', 'Backspace', '?', 'k');
    expect(laidOn(board)).to.eql({ i8: 'k' });
    expect(board.shadowRoot.activeElement.dataset.cell).to.equal('j8');
  });

  it('turns down at the first Space, though no cursor is showing', async () => {
    const board = await mountWords();
    await choose(board, 'c3');
    board.focus();
    await press(board, 'a', 't');
    expect(laidOn(board)).to.eql({ h8: 'A', h9: 'T' });
  });

  it('goes on from a tile that is tapped back, and reads out why tiles cannot be played', async () => {
    const board = await mountWords();
    board.focus();
    await press(board, 'a', 't');
    await choose(board, 'i8');
    await press(board, 's', 'ArrowRight', 'e', '1');
    expect(laidOn(board)).to.eql({ h8: 'A', i8: 'S', k8: 'E' });
    expect(spokenBy(board)).to.equal('Your tiles: blank, R, T, T. There is a gap at J8.');
  });

  it('keeps the menu and its focus still through the computer’s reply', async () => {
    const board = await mountWords();
    const release = holdComputer();
    await board.play('-');
    await until(() => release.held.length > 0);
    find(board, '[part~=more]').click();
    await board.updateComplete;
    const items = () => [...board.shadowRoot.querySelectorAll('.menu button')];
    const before = items();
    expect(before.map((item) => item.ariaDisabled)).to.eql(['true', 'true', 'true', null, 'true', null]);
    before[3].focus();
    release();
    await settle(board);
    expect(items().map((item, index) => item === before[index] && item.ariaDisabled)).to.eql(
      Array(6).fill(null),
    );
    expect(board.shadowRoot.activeElement).to.equal(before[3]);
  });

  it('stops at the edge of the board', async () => {
    const board = await mountWords();
    board.focus();
    await press(board, 'End', 'a', 't');
    expect([laidOn(board), statusOf(board)]).to.eql([{ o8: 'A' }, 'There is no room left on this line.']);
  });

  it('reorders the rack, marks an exchange and reads the table out', async () => {
    const board = await mountWords();
    find(board, '[data-slot="0"]').focus();
    await press(board, 'ArrowRight', 'Shift+ArrowRight', 'Shift+End', '1');
    expect(spokenBy(board)).to.equal('Your tiles: blank, E, R, S, T, T, A.');
    await press(board, '2');
    expect(spokenBy(board)).to.equal('You 0, Computer 0. 86 in the bag.');
    await choose(board, 'More', 'Exchange');
    await press(board, 't', 't');
    expect(spokenBy(board)).to.equal('To exchange: T, T.');
    await press(board, 'Enter');
    expect(movesOf(board)[0]).to.equal('-TT');
  });

  it('leaves the page the keys that it has no use for, and all that are typed in what the page slots in', async () => {
    const board = await mountWords();
    board.focus();
    expect([await press(board, 'Escape'), await press(board, 'Tab')]).to.eql([false, false]);
    const field = board.appendChild(Object.assign(document.createElement('input'), { slot: 'panel' }));
    const key = new KeyboardEvent('keydown', { key: 'a', bubbles: true, composed: true, cancelable: true });
    expect([field.dispatchEvent(key), laidOn(board)]).to.eql([true, {}]);
  });

  it('takes focus to a card and gives it back', async () => {
    const board = await mountWords();
    const focused = () => board.shadowRoot.activeElement.textContent.trim();
    find(board, '[part~=more]').focus();
    await choose(board, 'More');
    expect(focused()).to.equal('Exchange');
    await choose(board, 'Pass');
    expect(focused()).to.equal('Cancel');
    await press(board, 'Escape');
    expect(focused()).to.equal('More');
  });
});
