import { expect } from 'chai';
import { CASCADE, LAST_MOVE, SWAP } from '../support/boards.js';
import { attach, cell, find, listen, mount, tap, textOf, until } from './support.js';

/** Text and labels, but not cell names, which no language changes. */
function wordsIn({ shadowRoot }) {
  const labels = [...shadowRoot.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel);
  return [shadowRoot.textContent, ...labels].join(' ').match(/[a-z]{2,}/gi) ?? [];
}

describe('strings', () => {
  it('leave no English behind, in any mode, on the board or its HUD', async () => {
    const { locale, ...english } = (await mount()).wording;
    const inGreek = (phrase) => `λ ${(phrase.other ?? phrase).match(/\{(?!mode)\w+\}/g) ?? ''}`;
    const strings = Object.fromEntries(
      Object.entries(english).map(([key, phrase]) => [key, inGreek(phrase)]),
    );
    const games = [
      [CASCADE, 'b4', 'a6'],
      [LAST_MOVE, 'b1', 'a1'],
      [SWAP, 'a1', 'a2'],
      [{ mode: 'puzzle', board: '.../.../uul' }, 'c3'],
      ...['levels', 'daily', 'blitz'].map((mode) => [{ mode, seed: '2026-12-25' }, 'a1']),
    ];
    for (const [index, [setup, ...taps]] of games.entries()) {
      const board = await mount({ ...setup, id: `game${index}`, strings: JSON.stringify(strings) });
      const hud = attach(Object.assign(document.createElement('turn-hud'), { for: board.id, best: 5 }));
      const acts = [
        () => board.hint(),
        ...taps.map((name) => () => tap(board, name)),
        () => until(() => !board.state.over || find(board, '.ending')),
        ...['pause', 'undo', 'restart'].map((command) => () => board[command]()),
      ];
      for (const act of acts) {
        await act();
        await Promise.all([board.updateComplete, hud.updateComplete]);
        expect([...wordsIn(board), ...wordsIn(hud)]).to.eql([]);
      }
      expect(textOf(hud, 'dt')).to.contain('λ');
    }
  });

  it('follow their language’s plurals and numbers, and can change during a game', async () => {
    const board = await mount(LAST_MOVE);
    const hud = attach(Object.assign(document.createElement('turn-hud'), { target: 25_000 }));
    await board.play('a1');
    await until(() => find(board, '.ending'));
    board.strings = {
      locale: ' pl_pl ',
      turnCount: { one: '{count} ruch', other: '{count} ruchu' },
      tileCount: { one: '{count} płytka', many: '{count} płytek', other: '{count} płytki' },
      target: '<b>{constructor}</b>',
    };
    await board.ready;
    await hud.updateComplete;
    expect(textOf(board, '.final-score + p')).to.equal('1 ruch · 0 płytek');
    expect(textOf(hud, 'dl > :last-child')).to.equal('<b>{constructor}</b> 25 000');
    expect(cell(board, 'a1').closest('[lang]').lang).to.equal('pl-PL');
    expect(textOf(board, '.ending button')).to.equal('Play again');
  });

  const refusals = [
    ['{playAgain: "x"}', 'strings must be JSON'],
    ['["x"]', 'strings must be an object, not a list'],
    [{ playagain: 'x' }, 'strings has the unknown key "playagain"'],
    [{ undo: 5 }, 'strings.undo must be text'],
    [{ turnCount: { one: 'x' } }, 'strings.turnCount must be text, or plural forms that include "other"'],
    [{ turnCount: { uno: 'x', other: 'x' } }, 'strings.turnCount has the unknown plural form "uno"'],
    [{ turnCount: { one: null, other: 'x' } }, 'strings.turnCount.one must be text, not null'],
    [{ locale: 'not a language' }, 'strings.locale must be a language tag'],
    [' '.repeat(50_001), 'strings is over the limit'],
  ];
  it('that are wrong are refused by their cause, and the last good ones stay', async () => {
    const board = await mount({ strings: '\ufeff {"undo": "Zurück"}\r\n' });
    const errors = listen(board, 'turn-error');
    for (const [strings, cause] of refusals) {
      board.strings = strings;
      await board.ready;
      expect(errors.splice(0)).to.eql([{ message: textOf(board, '[role=alert]') }]);
      expect(textOf(board, '[role=alert]')).to.contain(cause);
      expect(textOf(board, '[part~=undo]')).to.equal('Zurück');
    }
  });
});
