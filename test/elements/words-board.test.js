import { expect } from 'chai';
import { buildLexicon, formatRecord, parseGcg } from '../../src/games/words/rules/index.ts';
import { AGAINST_COMPUTER, recordOf, TWO_PEOPLE } from '../support/words-fixtures.js';
import { attach, find, frames, listen, movesOf, spy, textOf, until } from './support.js';
import {
  choose,
  holdComputer,
  holdSearch,
  laidOn,
  mountWords,
  orderOf,
  settle,
  spokenBy,
  statusOf,
} from './words-support.js';

describe('<words-board>', () => {
  it('deals a game against the computer with no attributes, and the same game for the same seed', async () => {
    const bare = await mountWords({});
    expect(bare.setup.players).to.eql([{}, { level: 'medium' }]);
    expect(bare.view.rack).to.have.length(7);
    const again = await mountWords({ seed: bare.setup.seed, rack: '7' });
    expect(again.state).to.eql(bare.state);
  });

  it('plays a move, reports it, and is ready once the computer has replied', async () => {
    const board = await mountWords();
    const changes = listen(board, 'words-change');
    expect(await board.play('8H TREATS')).to.equal(true);
    await settle(board);
    expect(changes.map(({ cause }) => cause)).to.eql(['move', 'move']);
    expect(changes[0]).to.deep.include({ move: '8H TREATS', scores: [14, 0] });
    expect(changes[1].record).to.equal(board.record);
    expect(board.score).to.equal(14);
    expect(statusOf(board)).to.match(/^Computer played [A-Z]+ for \d+\.$/);
    expect(spokenBy(board)).to.match(/From [A-O]\d+ (across|down)\..* Your turn\. Your tiles: /);
  });

  it('never plays a script’s move from the computer’s rack', async () => {
    const board = await mountWords();
    const moves = ['8H TREATS', '-', '-?', 'resign'];
    expect(await Promise.all(moves.map((move) => board.play(move)))).to.eql([true, true, true, true]);
    expect(movesOf(board).filter((_, turn) => turn % 2 === 0)).to.eql(moves);
  });

  it('keeps a later move behind those that wait, and is ready only after them all', async () => {
    const board = await mountWords();
    board.addEventListener('words-change', ({ detail }) => {
      if (board.state.turn === 2 && detail.cause === 'move') board.play('resign');
    });
    for (const move of ['8H TREATS', '-', '-?']) board.play(move);
    await board.ready;
    expect(movesOf(board).filter((_, turn) => turn % 2 === 0)).to.eql(['8H TREATS', '-', '-?', 'resign']);
  });

  it('plays no waiting move in the next game', async () => {
    const board = await mountWords();
    const done = [board.play('8H TREATS'), board.play('-'), board.restart()];
    await board.ready;
    expect(await Promise.all(done)).to.eql([true, false, true]);
    expect(movesOf(board)).to.eql([]);
  });

  it('refuses a move with its reason, and changes nothing', async () => {
    const board = await mountWords();
    const errors = listen(board, 'words-error');
    for (const move of ['8H TTRS', '1A TREAT', '8H ZA', 'hello'])
      expect(await board.play(move)).to.equal(false);
    const causes = [/TTRS/, /start space/, /no Z/, /no move/];
    for (const [index, cause] of causes.entries()) expect(errors[index].message).to.match(cause);
    expect(movesOf(board)).to.eql([]);
  });

  for (const [name, value, cause] of [
    ['rack', '9', /rack must be 7 or 8/],
    ['players', 'Ada', /two to four/],
    ['layout', 'moon', /layout must be/],
    ['cgp', '15/15', /15 rows/],
    ['record', '{"format":1', /cut short/],
    ['theme', 'pink', /theme must be/],
    ['seat', 'left', /seat must be/],
    ['strings', '{"nope":"x"}', /unknown key/],
  ]) {
    it(`names the cause of a bad ${name}, and keeps the game`, async () => {
      const board = await mountWords({ seed: 'kept', players: 'Ada, Bob' });
      await board.play('-');
      board.setAttribute(name, value);
      await settle(board);
      expect(textOf(board, '[role=alert]')).to.match(cause);
      expect(movesOf(board)).to.eql(['-']);
    });
  }

  it('undoes back to the person’s turn, and redoes the computer’s own reply', async () => {
    const board = await mountWords();
    await board.play('8H TREATS');
    await board.ready;
    const played = movesOf(board);
    await board.undo();
    await board.ready;
    expect([movesOf(board), board.assisted, board.canUndo]).to.eql([[], true, false]);
    await board.redo();
    await board.ready;
    expect(movesOf(board)).to.eql(played);
  });

  it('does not undo the computer’s opening move alone', async () => {
    const board = await mountWords({ record: recordOf({ players: 'computer, you' }) });
    expect([board.canUndo, await board.undo(), movesOf(board).length]).to.eql([false, false, 1]);
  });

  it('lays a hint without playing it, and marks the game', async () => {
    const board = await mountWords();
    const { move } = await board.hint();
    expect(Object.keys(laidOn(board))).to.have.length(7);
    expect([board.assisted, movesOf(board)]).to.eql([true, []]);
    await board.updateComplete;
    find(board, '[part~=play]').click();
    await board.ready;
    expect(movesOf(board)[0]).to.equal(move);
  });

  it('gives the computer only its own view, and not the seed', async () => {
    const board = await mountWords();
    const posts = spy(Worker.prototype, 'postMessage');
    await board.play('-ST');
    await board.ready;
    const { lexicon: _, ...question } = posts.find(({ args }) => args[0].job === 'choose').args[0].input;
    expect(question.view).to.include({ seat: 1, rack: 'DGINOOW' });
    expect(JSON.stringify(question)).not.to.match(/table|AERSTT|-ST|"bag"|"racks"/);
  });

  it('holds the computer while it is readonly or off the page', async () => {
    const board = await mountWords({ record: recordOf({}, ['-']), readonly: '' });
    expect([movesOf(board).length, board.view.seat]).to.eql([1, 0]);
    board.seat = 'turn';
    await settle(board);
    expect(board.view.seat).to.equal(1);
    board.remove();
    board.readonly = false;
    await board.ready;
    expect(movesOf(board)).to.have.length(1);
    await attach(board).ready;
    expect(movesOf(board)).to.have.length(2);
  });

  it('still gets the computer’s reply after a search is cancelled', async () => {
    const board = await mountWords();
    const release = holdComputer();
    await board.play('-');
    await until(() => release.held.length > 0);
    board.cancelHint();
    release();
    await board.ready;
    expect(movesOf(board)).to.have.length(2);
  });

  it('is ready while computers play each other, and they finish', async () => {
    const board = await mountWords({ seed: 'a', players: 'computer:easy, computer:easy' });
    expect(board.state.over).to.equal(false);
    const ends = listen(board, 'words-end');
    await until(() => ends.length > 0);
    expect(ends[0].scores).to.eql(board.state.scores);
  });

  it('plays by a page’s own list, and shows that game without it', async () => {
    const board = await mountWords({ seed: 'own', players: 'Ada, Bob' });
    const lexicon = buildLexicon(['TTRS', 'TTRSO'], 'mine');
    Object.assign(board, { lexicon, record: recordOf({ players: 'Ada, Bob', lexicon: lexicon.id }) });
    expect([await board.play('8H TREATS'), await board.play('8H TTRS')]).to.eql([false, true]);

    const without = await mountWords({ record: board.record });
    expect(without.state).to.eql(board.state);
    const errors = listen(without, 'words-error');
    await without.play('8H TTRSO');
    expect(errors[0].message).to.match(/needs the word list "mine"/);
    await board.restart();
    expect(board.setup.lexicon).to.equal(lexicon.id);
  });

  it('names a list that is none, and plays on with the built-in one', async () => {
    const board = await mountWords();
    board.lexicon = { id: 'standard-1', size: 1 };
    await settle(board);
    expect(textOf(board, '[role=alert]')).to.match(/lexicon must come from buildLexicon/);
    expect(await board.play('8H TREATS')).to.equal(true);
  });

  it('hides every rack until the next person asks for theirs', async () => {
    const board = await mountWords({ record: TWO_PEOPLE });
    const shown = () => [
      board.shadowRoot.querySelectorAll('[data-slot]').length,
      board.view.rack,
      board.arrangement,
    ];
    expect(shown()).to.eql([0, '', '']);
    await choose(board, 'Show Ada’s tiles', 'Shuffle');
    const order = orderOf(board);
    await choose(board, 'More', 'Pass', 'Pass');
    expect(shown()).to.eql([0, '', '']);
    expect(await board.hint()).to.equal(undefined);
    expect(statusOf(board)).to.equal('Pass the device to Bob. Ada passed.');
    const errors = listen(board, 'words-error');
    expect(await board.lay('8H DO')).to.equal(false);
    expect(errors).to.eql([{ message: 'No rack is showing.', code: 'no-rack-showing', values: {} }]);
    await choose(board, 'Show Bob’s tiles');
    expect(orderOf(board)).to.equal('DGINOOW');
    await choose(board, 'More', 'Pass', 'Pass', 'Show Ada’s tiles');
    expect(orderOf(board)).to.equal(order);
  });

  it('hides a rack again when its game is brought back', async () => {
    const board = await mountWords({ record: recordOf({ players: 'Ada, Bob, computer' }, ['-']) });
    await choose(board, 'Show Bob’s tiles');
    await board.restart();
    await board.undo();
    expect([movesOf(board), board.view.rack]).to.eql([['-'], '']);
  });

  it('keeps the last person’s rack for Show after the other resigns, whatever brings their turn', async () => {
    const board = await mountWords({ record: recordOf({ players: 'Ada, Bob, computer' }) });
    async function expectHiddenUntilShown(shown, name) {
      await settle(shown);
      expect([shown.view.rack, shown.arrangement, find(shown, '[data-slot]')]).to.eql(['', '', null]);
      expect(spokenBy(shown)).not.to.match(/Your tiles/);
      await choose(shown, `Show ${name}’s tiles`);
      expect(spokenBy(shown)).to.match(/^Your tiles/);
    }
    await choose(board, 'Show Ada’s tiles', 'More', 'Resign', 'Resign');
    await expectHiddenUntilShown(board, 'Bob');
    await board.undo();
    await expectHiddenUntilShown(board, 'Ada');
    await board.redo();
    await expectHiddenUntilShown(board, 'Bob');

    const release = holdComputer();
    await board.play('-');
    expect(board.view).to.include({ toPlay: 2, rack: '' });
    release();
    await expectHiddenUntilShown(board, 'Bob');
    await expectHiddenUntilShown(await mountWords({ record: board.record }), 'Bob');
  });

  it('shows and says that it is looking for a hint, until one is found or cancelled', async () => {
    const board = await mountWords();
    const release = holdSearch('hint');
    const startHint = async () => {
      const hint = board.hint();
      await until(() => statusOf(board) === 'Looking for a hint…');
      return { hint };
    };
    await startHint();
    expect(spokenBy(board)).to.equal('Looking for a hint…');
    board.cancelHint();
    await until(() => statusOf(board) === 'Lay a word across the star.');

    const { hint } = await startHint();
    release();
    await hint;
    await settle(board);
    expect(statusOf(board)).to.match(/in the word list/);
  });

  it('lets the page cancel a command that the player asks for, but not one that it calls', async () => {
    const board = await mountWords({ record: recordOf({}, ['-', '-']) });
    const requests = listen(board, 'words-request');
    board.addEventListener('words-request', (event) => event.preventDefault());
    await choose(board, 'More', 'Hint', 'More', 'Undo', 'More', 'New game', 'New game');
    await board.play('resign');
    await choose(board, 'Play again');
    expect([movesOf(board).length, board.assisted]).to.eql([3, false]);
    expect(await board.undo()).to.equal(true);
    expect(requests.map(({ command, source }) => `${command} ${source}`)).to.eql([
      'hint button',
      'undo button',
      'restart button',
      'restart card',
    ]);
  });

  it('gives no verdict on a word without the game’s list', async () => {
    const lexicon = buildLexicon(['TTRS'], 'mine');
    const board = await mountWords({ record: recordOf({ lexicon: lexicon.id }) });
    const approvals = () =>
      ['.chip .icon', '.outline:not(.unchecked)', '.badge:not(.unchecked)', '[part~=play].primary'].filter(
        (selector) => find(board, selector),
      );
    await board.lay('8H TTRS');
    await settle(board);
    expect([statusOf(board), approvals()]).to.eql(['TTRS, not checked, 8', []]);
    await settle(Object.assign(board, { lexicon }));
    expect([statusOf(board), approvals().length]).to.eql(['TTRS, in the word list, 8', 4]);
  });

  it('marks names, words and tiles as not to be translated, and the sentences round them as translatable', async () => {
    const board = await mountWords({ record: recordOf({ players: 'Rose, Mark' }, ['8H TREATS']) });
    function translatableText() {
      const walker = document.createTreeWalker(board.shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        if (parentElement?.translate && !parentElement.closest('[role=status]')) texts.push(data);
      }
      return texts.join(' ');
    }
    expect(translatableText()).to.match(/Pass the device to.* played /s);
    const texts = [translatableText()];
    await choose(board, 'Show Mark’s tiles');
    await board.lay('I8 .OW');
    await settle(board);
    texts.push(translatableText());
    await choose(board, 'More', 'Resign', 'Resign');
    expect([...texts, translatableText()].join(' ')).not.to.match(/Rose|Mark|TREATS|ROW|\bQ\b/);
  });

  it('tells of every move since the player’s last', async () => {
    const board = await mountWords({ record: recordOf({ players: 'you, computer, computer' }) });
    await board.play('8H TREATS');
    await settle(board);
    expect(statusOf(board)).to.match(/^Bot 3: [A-Z]+ \d+\. Bot 2: [A-Z]+ \d+\.$/);
    expect(spokenBy(board)).to.match(/^Bot 2 played .* Bot 3 played .* Your turn/);
  });

  it('shows a move that the rack can make, and refuses any other', async () => {
    const board = await mountWords();
    const errors = listen(board, 'words-error');
    const moves = ['-ZZ', '8H ZA', 'resign', '-TT', '8H ATe'];
    expect(await Promise.all(moves.map((move) => board.lay(move)))).to.eql([false, false, false, true, true]);
    expect([errors.length, laidOn(board)]).to.eql([3, { h8: 'A', i8: 'T', j8: 'e' }]);
  });

  it('asks before resigning, shows the result, and brings a stray new game back', async () => {
    const board = await mountWords();
    const ends = listen(board, 'words-end');
    await choose(board, 'More', 'Resign', 'Cancel');
    expect(board.state.over).to.equal(false);
    await choose(board, 'More', 'Resign', 'Resign');
    expect(ends.map(({ winners }) => winners)).to.eql([[1]]);
    expect(textOf(board, '#ended')).to.equal('Computer won You resigned.');
    await choose(board, 'Play again');
    expect(movesOf(board)).to.eql([]);
    await choose(board, 'More', 'Undo');
    expect(movesOf(board)).to.eql(['resign']);
  });

  it('calls equal scores a draw', async () => {
    const record = recordOf({ players: 'Ada, Bob', bag: 'AEIOUNRAEIOUNR' }, Array(6).fill('-'));
    expect(textOf(await mountWords({ record }), '#ended')).to.equal('A draw Nobody scored for three rounds.');
  });

  it('takes other words, on the tiles’ labels too', async () => {
    const strings = JSON.stringify({ shuffle: 'Mélanger', wordPremium: 'mot compte {factor}' });
    const board = await mountWords({ record: AGAINST_COMPUTER, strings });
    expect(textOf(board, '[part~=shuffle]')).to.equal('Mélanger');
    expect(find(board, '[data-cell=a1]').ariaLabel).to.equal('A1, mot compte 3');
  });
});

describe('<words-hud>', () => {
  const addHud = () => attach(document.createElement('words-hud'));
  const listOf = (hud, selector) =>
    [...hud.shadowRoot.querySelectorAll(`dialog ${selector}`)].map((item) =>
      item.textContent.replace(/\s+/g, ' ').trim(),
    );

  it('takes over the board’s scores, whichever comes first, and lists the moves and the unseen tiles', async () => {
    const hud = addHud();
    const board = await mountWords({ record: recordOf({ players: 'Ada, Bob' }, ['8H TREATS', '-OO']) });
    await frames();
    expect(find(board, '[part=scores]')).to.equal(null);
    expect(textOf(hud, 'dl')).to.equal('Ada · to play 14 Bob 0');
    expect(listOf(hud, 'ol li')).to.eql(['Bob Exchanged 2 0', 'Ada TREATS 8H +14 14']);
    expect(listOf(hud, 'ul li')).to.include.members(['TT 4', '?blank 2']);
    await choose(board, 'Show Ada’s tiles');
    await frames();
    expect(listOf(hud, 'ul li')).to.include('?blank 1');
    hud.remove();
    await board.updateComplete;
    expect(textOf(board, '[part=scores] dl')).to.equal('Ada · to play 14 Bob 0');
  });

  it('keeps names and notes as text', async () => {
    const gcg = '#player1 a <img src=x>\n#player2 b Bob\n>a: AERSTT 8H TREATS +14 14\n#note <b>bold</b>';
    const hud = addHud();
    await mountWords({ record: formatRecord(parseGcg(new TextEncoder().encode(gcg)).record) });
    await frames();
    expect(listOf(hud, 'ol li')).to.eql(['<img src=x> TREATS 8H +14 14 <b>bold</b>']);
    expect(find(hud, 'img')).to.equal(null);
  });
});
