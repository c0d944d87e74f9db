import { expect } from 'chai';
import { roll, streamKey } from '../../src/core/random.ts';
import { ACROSS, formatCell } from '../../src/games/words/rules/grid.ts';
import { apply, buildLexicon, start, viewFor } from '../../src/games/words/rules/index.ts';
import { tileSetOf } from '../../src/games/words/rules/tile-sets/index.ts';
import { recordOf } from '../support/words-fixtures.js';
import { attach, find, listen, movesOf, textOf } from './support.js';
import { choose, mountWords, press, settle, statusOf } from './words-support.js';

const STAND_IN = /\p{Script=Cherokee}/u;
const HEBREW = [...'אבגדהוזחטיכלמנסעפצקרשת'].map((letter) => `${letter},4,2`).join('\n');
const WORDS = {
  spanish: ['CHICO', 'AÑO'],
  catalan: ['QUE'],
  german: ['ASS'],
  polish: ['ĄŻ'],
  [HEBREW]: ['אב'],
};

/** A board with the first rack given, and focus on the start. */
async function dealt(tiles, bag, properties = {}) {
  const lexicon = buildLexicon(WORDS[tiles] ?? ['ETE'], 'Mine', { tiles });
  const record = recordOf({ tiles, bag, lexicon: lexicon.id });
  const board = attach(Object.assign(document.createElement('words-board'), { lexicon, record }, properties));
  await settle(board);
  board.focus();
  return board;
}

/** The laid tiles along the start's row, in notation. */
function laid(board) {
  const entries = board.arrangement.split(' ').map((entry) => entry.split('@'));
  return entries
    .filter(([, cell]) => cell)
    .sort(([, one], [, other]) => one.localeCompare(other))
    .map(([tile]) => tile)
    .join('');
}

describe('<words-board> with another tile set', () => {
  it('deals the set that `tiles` names, with its built-in list, and keeps a record’s set at a restart', async () => {
    const board = await mountWords({ tiles: 'spanish', seed: 'a' });
    expect(board.setup).to.include({ tiles: 'spanish', lexicon: 'spanish-1' });
    const loaded = await mountWords({ record: recordOf({ tiles: 'spanish', bag: '[CH]ICOAEÑ' }) });
    await loaded.lay('8H CHICO');
    await settle(loaded);
    expect(statusOf(loaded)).to.contain('CHICO, in the word list');
    expect(find(loaded, '.chip b').lang).to.equal('es');
    await loaded.restart();
    expect(loaded.setup.tiles).to.equal('spanish');
  });

  it('takes the set of its `lexicon`, and refuses a list with other letters', async () => {
    const board = await mountWords({});
    const errors = listen(board, 'words-error');
    board.lexicon = buildLexicon(['ĄŻ'], 'Mine', { tiles: 'polish' });
    await board.restart();
    expect(board.setup.tiles).to.equal('polish');
    board.tiles = 'german';
    await settle(board);
    expect(errors.map(({ message }) => message)).to.eql([
      'The word list is for another tile set (Polish) than the game (German).',
    ]);
    expect(board.setup.tiles).to.equal('polish');
  });

  it('says that a set without a built-in list needs one', async () => {
    const board = await mountWords({ record: recordOf({ tiles: 'german', bag: 'ÄBENDST' }) });
    expect(statusOf(board)).to.match(/need a word list of your own/);
    expect(await board.play('8H ENDS')).to.equal(false);
    expect(textOf(board, '[role=alert]')).to.match(/no built-in word list/);
  });

  it('keeps an arrangement in notation, and exchanges a tile of two letters', async () => {
    const board = await dealt('spanish', '[CH]CH?AOÑ');
    board.arrangement = 'Ñ [CH]@h8 [ll]@i8 C H A O';
    await settle(board);
    expect(board.arrangement).to.equal('Ñ [CH]@h8 [ll]@i8 C H A O');
    expect(find(board, '[data-cell=i8]').ariaLabel).to.contain('blank as LL');
    await choose(board, 'More', 'Exchange');
    await press(board, 'c', 'h', 'h', 'Enter');
    expect(movesOf(board)[0]).to.equal('-[CH]H');
    expect(textOf(board, '.moves li:last-child')).to.contain('Exchanged CH H');
  });

  it('shows C beside H as a fault', async () => {
    const board = await dealt('spanish', 'CHICOAE');
    await choose(board, 'C', 'h8', 'H', 'i8');
    expect(statusOf(board)).to.equal('CH is one tile, and cannot be made from two.');
  });

  for (const [tiles, bag] of [
    ['spanish', '[CH][LL][RR]?AOÑ'],
    [HEBREW, '?אבגדהו'],
  ]) {
    it(`never shows or speaks a stand-in character in a game that begins with ${bag}`, async () => {
      const setup = { seed: 'whole', players: 'Ada, Bob', tiles, bag };
      let state = start(setup);
      const board = attach(
        Object.assign(document.createElement('words-board'), { remote: viewFor(state, 0) }),
      );
      const texts = [listen(board, 'words-arrange'), listen(board, 'words-submit')];
      const key = streamKey('whole', 'cells');
      for (let attempt = 0; !state.over; attempt++) {
        const move =
          state.turn === 0
            ? `-${bag.slice(0, 4)}`
            : state.turn > 16
              ? '-'
              : somePlay(state, roll(key, attempt, 225));
        const outcome = apply(state, move);
        if (!outcome.ok) continue;
        if (state.toPlay === 0) await board.lay(move);
        await settle(board);
        texts.push(board.shadowRoot.innerHTML);
        state = outcome.state;
        board.remote = viewFor(state, 0);
        await settle(board);
        texts.push(board.shadowRoot.innerHTML, board.position);
      }
      expect(state.board + state.racks.join('')).to.match(STAND_IN);
      expect(JSON.stringify(texts).match(STAND_IN)).to.equal(null);
    });
  }
});

/** Two of the rack's tiles across from a cell, which may well be illegal. */
function somePlay(state, cell) {
  const set = tileSetOf(state);
  const rack = state.racks[state.toPlay].replaceAll('?', set.letters[3].toLowerCase());
  return `${formatCell(cell, ACROSS)} ${set.format((rack + rack).slice(cell % 7, (cell % 7) + 2))}`;
}

describe('typing in another tile set', () => {
  const CASES = [
    ['C and H as one tile', 'spanish', '[CH]CHICO?', 'c h i c o', '[CH]ICO'],
    ['CH without a C', 'spanish', '[CH]AEIOUS', 'c h a', '[CH]A'],
    ['CH as a blank', 'spanish', 'C?AEIOU', 'c h a', '[ch]A'],
    ['CH as a blank by Shift', 'spanish', '[CH]?AEIOU', 'Shift+C h', '[ch]'],
    ['CH as the name of a blank', 'spanish', 'C?AEIOU', '? c h a', '[ch]A'],
    ['Backspace over all of CH', 'spanish', '[CH]CAEIOU', 'a c h Backspace', 'A'],
    ['Backspace over a C that is waiting', 'spanish', '[CH]AEIOUS', 'a c Backspace', 'A'],
    ['an H that comes after an arrow', 'spanish', '[CH]CHAEIO', 'c ArrowRight h', 'CH'],
    ['á as A, and ñ as itself', 'spanish', 'AÑONEIU', 'á ñ o', 'AÑO'],
    ['é as E', 'french', 'ETEAIOU', 'é t é', 'ETE'],
    ['ß as SS', 'german', 'ASSÄEIN', 'ä ß', 'ÄSS'],
    ['QU with or without its U', 'catalan', '[QU]?EUAIO', 'q u e q a', '[QU]E[qu]A'],
    ['L·L with either dot', 'catalan', '[L·L]L?AEIO', 'l Shift+· l a l . l', '[L·L]A[l·l]'],
    ['LL as two tiles in Catalan', 'catalan', '[L·L]LLAEIO', 'l l', 'LL'],
    ['a blank for a letter without capitals', HEBREW, '?אבגדהו', 'Shift+א ? ב', 'א[?ב]'],
  ];
  for (const [name, tiles, bag, keys, expected] of CASES) {
    it(`takes ${name}`, async () => {
      const board = await dealt(tiles, bag);
      await press(board, ...keys.split(' '));
      expect(laid(board)).to.equal(expected);
    });
  }

  it('says why a letter lays nothing', async () => {
    const board = await dealt('spanish', 'CH[RR]AEIO');
    await press(board, 'c', 'h');
    expect([laid(board), statusOf(board)]).to.eql(['C', 'CH is one tile, and cannot be made from two.']);
    await press(board, 'k');
    expect(statusOf(board)).to.equal('This tile set has no K.');
    await press(board, 'r');
    expect(statusOf(board)).to.equal('Keep typing for RR.');
  });

  it('steps over a CH that is on the board', async () => {
    const board = await dealt('spanish', '[CH]CAEIOU');
    await press(board, 'c', 'h', 'ArrowLeft', 'c', 'h', 'a');
    expect(laid(board)).to.equal('[CH]A');
  });
});

describe('sentences about "You"', () => {
  const passed = viewFor(apply(start({ seed: 'a', players: 'Ada, Bob' }), '-').state, 0);
  for (const [strings, expected] of [
    [{}, 'You passed.'],
    [{ youPassed: 'Vous passez.', didPass: '{name} passe.' }, 'Vous passez.'],
    [{ didPass: '{name} skipped.' }, 'You skipped.'],
    [{ you: 'Captain' }, 'Captain passed.'],
  ]) {
    it(`say "${expected}" with the strings ${JSON.stringify(strings)}`, async () => {
      const board = attach(Object.assign(document.createElement('words-board'), { remote: passed, strings }));
      await settle(board);
      expect(statusOf(board)).to.contain(expected);
    });
  }
});
