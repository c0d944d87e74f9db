import { expect } from 'chai';
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { apply, start, viewFor } from '../../src/games/words/rules/index.ts';
import { BAG } from '../support/words-fixtures.js';
import { attach, listen } from './support.js';
import { settle } from './words-support.js';

/** Bob's view. Ada holds ?AERSTT. */
async function viewAfter(challenge, moves, clock) {
  const lexicon = await standardLexicon();
  const opening = start({ seed: 'table', bag: BAG, players: 'Ada, Bob', challenge, clock });
  return viewFor(
    moves.reduce((state, move) => apply(state, move, lexicon).state, opening),
    1,
  );
}

async function mountRemote(remote) {
  const board = attach(Object.assign(document.createElement('words-board'), { remote }));
  await settle(board);
  return board;
}

describe('<words-board> with a remote game that has challenges', () => {
  for (const [challenge, play, answer, recorded, types] of [
    ['double', '8H TRT', 'challenge', 'challenge won', ['withdrawn']],
    ['five', '8H TREAT', 'challenge', 'challenge lost', ['challenge']],
    ['double', '8H TREAT', 'challenge', 'challenge lost', ['challenge', 'pass']],
    ['double', '8H TRT', 'accept', 'accept', []],
  ]) {
    it(`under ${challenge}, submits ${answer} and reports ${recorded}`, async () => {
      const board = await mountRemote(await viewAfter(challenge, [play]));
      const [submits, changes, errors] = ['submit', 'change', 'error'].map((name) =>
        listen(board, `words-${name}`),
      );
      await board.play(answer);
      expect(submits).to.eql([{ move: answer, turn: 1 }]);

      // As after a reload, the page sets a move as pending that the view already has.
      await settle(
        Object.assign(board, { remote: await viewAfter(challenge, [play, answer]), pending: answer }),
      );
      expect(changes.map(({ cause, move }) => [cause, move])).to.eql([['move', recorded]]);
      expect(changes[0].events.map(({ type }) => type)).to.eql(types);
      expect(errors).to.eql([]);
    });
  }

  it('refuses timeout, which only the server can rule', async () => {
    const board = await mountRemote(await viewAfter('double', ['-'], 25));
    const [submits, errors] = [listen(board, 'words-submit'), listen(board, 'words-error')];
    expect(await board.play('timeout')).to.equal(false);
    expect([submits, errors.map(({ code }) => code)]).to.eql([[], ['ruling-from-player']]);
  });
});
