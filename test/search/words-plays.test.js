import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importBundle } from '../../tools/bundle.js';

const words = await importBundle('test/support/words-search.js');
const {
  apply,
  buildLexicon,
  examinePlay,
  findPlays,
  LAYOUTS,
  parseCgp,
  playGame,
  start,
  topScorer,
  viewFor,
} = words;
const published = words.publishedWords();

test('it agrees with two other generators on real positions', ({ skip }) => {
  const corpus = process.env.TILETURN_CORPUS;
  skip(!corpus, 'TILETURN_CORPUS is not set, so no real position was searched');
  const lexicon = buildLexicon(published);
  for (const line of readFileSync(`${corpus}/positions.jsonl`, 'utf8').trim().split('\n')) {
    const expected = JSON.parse(line);
    const scores = findPlays(parseCgp(expected.cgp), lexicon).map(({ score }) => score);
    expect({
      cgp: expected.cgp,
      plays: scores.length,
      topScore: scores.reduce((top, score) => Math.max(top, score), 0),
      scoreSum: scores.reduce((sum, score) => sum + score, 0),
    }).toEqual(expected);
  }
});

/** Few enough words to try each of them everywhere. */
const SHORT_LIST = published.filter(
  (word, index) => word.length === 2 || (/^[AEINORST]{3,9}$/.test(word) && index % 4 === 0),
);
const shortLexicon = buildLexicon(SHORT_LIST);

/** Every way for a rack to supply some letters on their cells. */
function supplies([first, ...rest], rack) {
  if (!first) return [[]];
  const ways = [
    [first.letter, first.letter],
    ['?', first.letter.toLowerCase()],
  ].filter(([tile]) => rack.includes(tile));
  return ways.flatMap(([tile, letter]) =>
    supplies(rest, rack.replace(tile, '')).map((tiles) => [{ cell: first.cell, letter }, ...tiles]),
  );
}

/** Lays every word at every cell, and lets the rules evaluate it. */
function bruteForce(position) {
  const listed = new Set(SHORT_LIST);
  const board = position.board.toUpperCase();
  const found = new Set();
  for (let first = 0; first < 225; first++) {
    for (const [step, room] of [
      [1, 15 - (first % 15)],
      [15, 15 - Math.floor(first / 15)],
    ]) {
      for (const word of SHORT_LIST.filter(({ length }) => length <= room)) {
        const letters = [...word].map((letter, index) => ({ cell: first + index * step, letter }));
        if (letters.some(({ cell, letter }) => board[cell] !== '.' && board[cell] !== letter)) continue;
        for (const tiles of supplies(
          letters.filter(({ cell }) => board[cell] === '.'),
          position.rack,
        )) {
          const play = examinePlay(position, tiles);
          if (play.words?.every((formed) => listed.has(formed.word))) found.add(`${play.move} ${play.score}`);
        }
      }
    }
  }
  return [...found].sort();
}

const SEVERAL_STARTS = `m_x_Q__F__m___m${'_d__x_t_T___q_D__'.repeat(12)}_____m`;
const CASES = [
  ...Object.keys(LAYOUTS).map((layout, index) => [
    layout,
    5 + 2 * index,
    ['AEINRST', 'EEO?S', 'AEINORST'][index % 3],
  ]),
  ['meadow', 0, 'AEN?'],
  [SEVERAL_STARTS, 0, 'AEINORST'],
  [SEVERAL_STARTS, 3, 'TO??'],
];

test.each(CASES)('it finds what brute force does, once each (%#)', (layout, turns, rack) => {
  const setup = { seed: turns, layout, rack: 8, bag: 'AEINRST?AEIORSTN' };
  const state = playGame(setup, [topScorer, topScorer], shortLexicon, ({ turn }) => turn === turns).at(-1);
  const position = { ...state, rack };
  const plays = findPlays(position, shortLexicon);
  expect(plays.length).toBeGreaterThan(10);
  expect(plays.map(({ move, score }) => `${move} ${score}`).sort()).toEqual(bruteForce(position));

  const holding = { ...state, racks: state.racks.with(state.toPlay, rack) };
  const refused = plays.slice(0, 300).filter(({ move }) => apply(holding, move, shortLexicon).move !== move);
  expect(refused).toEqual([]);
});

test('an empty rack or list has no plays, and a bad position is refused', () => {
  const view = viewFor(start({ seed: 1 }), 0);
  expect(findPlays({ ...view, rack: '' }, shortLexicon)).toEqual([]);
  expect(findPlays(view, buildLexicon([]))).toEqual([]);
  expect(() => findPlays({ ...view, rack: 'ABCDEFGHI' }, shortLexicon)).toThrow(
    'rack must be at most 8 letters',
  );
  expect(() => findPlays({ ...view, board: '...' }, shortLexicon)).toThrow('board must be 225 letters');
  expect(() => findPlays('15/15', shortLexicon)).toThrow('A position must be an object');
  expect(() => findPlays(view, ['CAT'])).toThrow('lexicon must come from buildLexicon');
});
