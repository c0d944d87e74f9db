import { expect } from 'chai';
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { apply, start, viewFor } from '../../src/games/words/rules/index.ts';
import { BAG } from '../support/words-fixtures.js';
import { attach, find, listen } from './support.js';
import { choose, laidOn, settle, statusOf } from './words-support.js';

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

  it('tells only the latest challenge, in order and whole on the smallest phone', async () => {
    const moves = ['8H TREAT', 'challenge', 'H8 TS', 'challenge'];
    const board = await mountRemote(await viewAfter('double', moves.slice(0, 3)));
    board.style.cssText = 'width: 320px; height: 568px';
    await settle(board);
    expect(statusOf(board)).to.equal('TREAT stands. You lost the turn. Ada: TS 2. Your turn.');
    const { scrollHeight, clientHeight } = find(board, '[part=status]');
    expect(scrollHeight).to.be.at.most(clientHeight + 1);

    await settle(Object.assign(board, { remote: await viewAfter('double', moves) }));
    expect(statusOf(board)).to.equal('You challenged TS off the board. Your turn.');
  });

  for (const [laid, buttons] of [
    ['1A DO', 'Recall Shuffle More Challenge'],
    ['9H DO', 'Recall Challenge More Play 10'],
  ]) {
    it(`shows the turn and Challenge although ${laid} was laid while waiting`, async () => {
      const labelsOf = (board) =>
        [...find(board, '[part=controls]').children].map(({ textContent }) => textContent.trim()).join(' ');
      const board = await mountRemote(await viewAfter('double', []));
      await board.lay(laid);
      const tiles = laidOn(board);
      const remote = await viewAfter('double', ['8H TREAT']);
      await settle(Object.assign(board, { remote }));
      const reopened = await mountRemote(remote);
      await settle(Object.assign(reopened, { arrangement: board.arrangement }));
      for (const each of [board, reopened]) {
        expect(statusOf(each)).to.match(/^Your turn\. Ada played TREAT/);
        expect([laidOn(each), labelsOf(each)]).to.eql([tiles, buttons]);
      }

      await choose(board, 'G', 'j9');
      expect(statusOf(board)).to.not.include('Your turn');
      expect(labelsOf(board)).to.match(/^Recall Shuffle More Play/);
    });
  }

  it('refuses timeout, which only the server can rule', async () => {
    const board = await mountRemote(await viewAfter('double', ['-'], 25));
    const [submits, errors] = [listen(board, 'words-submit'), listen(board, 'words-error')];
    expect(await board.play('timeout')).to.equal(false);
    expect([submits, errors.map(({ code }) => code)]).to.eql([[], ['ruling-from-player']]);
  });
});
