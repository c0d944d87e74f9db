import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { after, allTiles, ENGLISH_TILES, somePlay } from '../../../../test/support/words.js';
import { openPlay } from './challenge.ts';
import { overtimeMinutes, timeLeft, timeUntilLoss } from './clock.ts';
import {
  addMove,
  apply,
  buildLexicon,
  createRecord,
  formatGcg,
  formatRecord,
  parseGcg,
  parseRecord,
  replay,
  start,
  viewFor,
  winners,
  withOvertime,
} from './index.ts';
import { formatLink, parseLink } from './link.ts';
import { without } from './tiles.ts';

const MINUTE = 60_000;
const lexicon = buildLexicon(['CAB', 'CABS', 'DOG']);
const BAG = 'CABEEEE SDOGIII UUUUVVW XYZ';

const deal = (challenge, more) => start({ seed: 's', layout: 'tournament', bag: BAG, challenge, ...more });
const linesOf = ({ events }) => events.map(({ type, seat, score }) => [type, seat, score]);

/** The first player holds the last S, and can go out with `8A .S` after the word A. The second holds Q. */
function nearEnd(more) {
  const down = without(ENGLISH_TILES, 'SQA').replaceAll('?', 'e');
  const rows = `${down.slice(0, 90)}${'.'.repeat(15)}${'A'.padEnd(30, '.')}${down.slice(90)}`.padEnd(
    225,
    '.',
  );
  const board = rows.match(/.{15}/g).map((row) => row.replace(/\.+/g, (gap) => gap.length));
  return { seed: 's', cgp: `${board.join('/')} S/Q 100/110 0`, players: 'Ann, Bo', ...more };
}

describe('the setup', () => {
  test('without challenges or a clock is as it was released', () => {
    const released = formatRecord(createRecord({ seed: 's' }));
    expect(formatRecord(createRecord({ seed: 's', challenge: 'void', clock: 0 }))).toBe(released);
    expect(JSON.parse(released).rules).toBe(1);
    expect(released).not.toMatch(/challenge|clock/);
  });

  test.each([{ challenge: ' Double' }, { clock: '25' }])('%o needs the newer rules', (fields) => {
    expect(createRecord({ seed: 's', ...fields }).rules).toBe(2);
  });

  test.each([
    [{ challenge: 'triple' }, 'challenge must be one of void, single, five, ten, double, not "triple".'],
    [{ clock: 2.5 }, 'clock must be whole minutes, up to 180, not 2.5.'],
    [{ clock: 181 }, 'clock must be whole minutes, up to 180, not 181.'],
    [{ clock: 25, gcg: 'x' }, 'A setup with gcg takes neither challenge nor clock.'],
  ])('%o is refused', (fields, message) => {
    expect(() => start({ seed: 's', ...fields })).toThrow(message);
  });
});

describe('a phony', () => {
  const first = deal('double');
  const played = apply(first, '8H BAC', lexicon).state;

  test('is refused without challenges, and stands with them until the next player moves on', () => {
    expect(apply(deal('void'), '8H BAC', lexicon).code).toBe('words-unlisted');
    expect(viewFor(played, 1)).toMatchObject({ challenge: 'double', challengeable: true, scores: [14, 0] });
    for (const move of ['-', '-S', 'accept'])
      expect(apply(after(played, move), 'challenge', lexicon).code).toBe('nothing-to-challenge');
    expect(after(played, 'accept')).toMatchObject({ toPlay: 1, turn: 2, log: played.log });
  });

  test('is withdrawn by a challenge, as a scoreless turn, and the challenger moves', () => {
    const outcome = apply(played, 'challenge', lexicon);
    expect([outcome.move, linesOf(outcome)]).toEqual(['challenge won', [['withdrawn', 0, -14]]]);
    const { board, racks, scores } = first;
    expect(outcome.state).toMatchObject({ board, racks, scores, toPlay: 1, scoreless: 1 });
    expect(outcome.state).not.toHaveProperty('challengeable');
    expect(allTiles(outcome.state)).toBe(ENGLISH_TILES);
  });

  test('that forms one unlisted word among listed ones is withdrawn whole', () => {
    const state = after(first, '8H CAB', 'K8 SDOG');
    expect(state.log.at(-1).words).toEqual(['SDOG', 'CABS']);
    expect(apply(state, 'challenge', lexicon).state.board).toBe(after(first, '8H CAB').board);
  });

  test('leaves its player no better able to tell what comes next', () => {
    const places = Array.from({ length: 200 }, (_, seed) => {
      const dealt = deal('single', { seed, bag: 'CABEEEE SDOGIII ZXJ' });
      return after(dealt, '8H BAC', 'challenge won').bag.indexOf('Z');
    });
    expect(new Set(places).size).toBeGreaterThan(60);
    expect(places.filter((place) => place < 3).length).toBeLessThan(20);
  });

  test('puts its tiles back where a server says', () => {
    const state = after(deal('single', { returns: [0, 0, 0, 9] }), '8H BAC', 'challenge won');
    expect(state).toMatchObject({ bag: expect.stringMatching(/^UUUUVVWXYZ/), returns: [9] });
  });

  test('shows nobody else the tiles drawn after it', () => {
    const other = deal('double', { bag: 'CABEEEE SDOGIII ZXJ' });
    const viewsOf = (state) => [viewFor(state, 1), viewFor(state)];
    for (const moves of [['8H BAC'], ['8H BAC', 'challenge won'], ['8H BAC', 'challenge won', 'resign']])
      expect(viewsOf(after(other, ...moves))).toEqual(viewsOf(after(first, ...moves)));
  });

  test('can be the sixth scoreless turn', () => {
    const state = after(first, '-', '-', '-', '-', '-', '8H GOD', 'challenge won');
    expect(state).toMatchObject({ over: true, ending: 'scoreless', scores: [-11, -9] });
  });

  test('passes to the next player if the one who could challenge it resigns', () => {
    const state = after(deal('double', { players: 'A, B, C' }), '8H BAC', 'resign');
    expect(openPlay(viewFor(state, 2)).words).toEqual(['BAC']);
    expect(apply(state, 'challenge', lexicon).state).toMatchObject({ toPlay: 2, scores: [0, 0, 0] });
  });
});

describe('a challenge', () => {
  test.each([
    ['single', 1, [['challenge', 0, 0]]],
    ['five', 1, [['challenge', 0, 5]]],
    ['ten', 1, [['challenge', 0, 10]]],
    [
      'double',
      2,
      [
        ['challenge', 0, 0],
        ['pass', 1, 0],
      ],
    ],
  ])('of a good play, under %s', (rule, toPlay, lines) => {
    const outcome = apply(after(deal(rule, { players: 'A, B, C' }), '8H CAB'), 'challenge', lexicon);
    expect([outcome.move, outcome.state.toPlay, linesOf(outcome)]).toEqual(['challenge lost', toPlay, lines]);
    expect(apply(outcome.state, 'challenge', lexicon).code).toBe('nothing-to-challenge');
    expect(viewFor(outcome.state, 1).log[1].rack).toBe('');
  });

  test('is judged by the list, whatever verdict it claims, and needs one or the other', () => {
    expect(apply(after(deal('five'), '8H CAB'), 'challenge won', lexicon).move).toBe('challenge lost');
    expect(apply(after(deal('five'), '8H BAC'), 'challenge lost', lexicon).move).toBe('challenge won');
    expect(apply(after(deal('five'), '8H BAC'), 'challenge').code).toBe('challenge-needs-list');
  });

  test.each(['challenge', 'accept'])('or acceptance of nothing is refused: %s', (move) => {
    expect(apply(deal('five'), move, lexicon).reason).toMatch('There is no play to challenge');
    expect(apply(after(deal(), '8H CAB'), move, lexicon).reason).toMatch('This game has no challenges');
  });
});

describe('a play that goes out', () => {
  const out = (challenge) => after(start(nearEnd({ challenge })), '8A .S');

  test.each(['accept', '-', 'challenge lost'])('ends the game only at %s', (move) => {
    expect(out('double')).toMatchObject({ over: false, toPlay: 1, scores: [102, 110] });
    const state = after(out('double'), move);
    expect(state).toMatchObject({ over: true, ending: 'out', scores: [112, 100] });
    expect(state.log.map(({ type }) => type)).not.toContain('pass');
  });

  test('gains its bonus before the leftovers', () => {
    expect(after(out('ten'), 'challenge lost').scores).toEqual([122, 100]);
  });

  test('must be answered, and the game goes on if it is withdrawn', () => {
    expect(apply(out('double'), '8C Q').code).toBe('last-play-unanswered');
    expect(apply(out('double'), '-').move).toBe('accept');
    expect(after(out('double'), 'challenge won')).toMatchObject({
      over: false,
      racks: ['S', 'Q'],
      toPlay: 1,
    });
  });
});

describe('the clock', () => {
  const setup = nearEnd({ challenge: 'double', clock: 25 });

  test.each([
    [25 * MINUTE, 0],
    [25 * MINUTE + 1, 1],
    [26 * MINUTE, 1],
    [26 * MINUTE + 1, 2],
    [99 * MINUTE, 10],
  ])('after %i ms is %i minutes over', (used, minutes) => {
    expect(overtimeMinutes(25, used)).toBe(minutes);
  });

  test('charges overtime once, at the end, where it can change the winner', () => {
    const used = [26.5 * MINUTE, 3 * MINUTE];
    const played = apply(start(setup), withOvertime('8A .S', 25, used));
    expect([played.move, played.state.scores]).toEqual(['8A .S', [102, 110]]);
    const { move, state } = apply(played.state, withOvertime('accept overtime 0 9', 25, used));
    expect([move, state.scores, winners(state)]).toEqual(['accept overtime 2 0', [92, 100], [1]]);

    const file = formatGcg(state);
    expect(file).toMatch(/>Ann: +\(Q\) \+20 122\n>Ann: +\(time\) -20 102\n$/);
    const { players, warnings } = parseGcg(Buffer.from(file));
    expect([players.map(({ score }) => score), warnings]).toEqual([[92, 100], []]);
  });

  test('loses the game at ten minutes over, whatever the scores', () => {
    expect([timeLeft(25, 35 * MINUTE), timeUntilLoss(25, 35 * MINUTE)]).toEqual([-10 * MINUTE, 0]);
    const ahead = start({ ...setup, cgp: setup.cgp.replace('100/110', '400/110') });
    const { move, state } = apply(ahead, withOvertime('timeout', 25, [35 * MINUTE, 0]));
    expect([move, state.scores, winners(state)]).toEqual(['timeout overtime 10 0', [300, 110], [1]]);
    expect(state.log[0]).toMatchObject({ type: 'resign', timedOut: true });
  });

  test('is needed for overtime and for a timeout, and overtime must be possible', () => {
    for (const move of ['timeout', '- overtime 1 0']) expect(apply(deal(), move).code).toBe('no-clock');
    for (const move of ['- overtime 1', '- overtime 0 11'])
      expect(apply(start(setup), move).reason).toMatch("each player's minutes");
  });
});

test('any game keeps its tiles, and comes back whole from its record, its link and its GCG', () => {
  const games = fc.record({
    seed: fc.nat(),
    players: fc.constantFrom('A, B', 'A, B, C', 'A, B, C, D'),
    challenge: fc.constantFrom('single', 'five', 'ten', 'double'),
  });
  const others = ['challenge won', 'challenge lost', 'challenge lost', 'accept', '-'];
  const endings = new Set();
  const property = fc.property(games, fc.infiniteStream(fc.noBias(fc.nat())), (fields, picks) => {
    let record = createRecord({ ...fields, clock: 1 });
    let state = start(record.setup);
    const used = state.players.map((_, seat) => seat * 0.7 * MINUTE + 0.5 * MINUTE);
    for (const pick of picks) {
      if (state.over) break;
      const other = pick % 200 === 0 ? 'timeout' : others[(pick >> 16) % 20];
      const outcome = apply(state, withOvertime(other ?? somePlay(state, pick), 1, used));
      if (!outcome.ok) continue;
      [record, state] = [addMove(record, outcome.move), outcome.state];
      expect(allTiles(state)).toBe(ENGLISH_TILES);
    }
    endings.add(state.ending);
    const text = formatRecord({ ...record, clocks: used });
    expect(replay(parseRecord(text))).toEqual(state);
    expect(parseLink(formatLink(parseRecord(text)))).toBe(text);
    const imported = parseGcg(Buffer.from(formatGcg(state)));
    expect(imported.warnings).toEqual([]);
    expect(replay(imported.record)).toMatchObject({ scores: state.scores, board: state.board });
  });
  fc.assert(property, { seed: 18, numRuns: 20 });
  expect([...endings]).toEqual(expect.arrayContaining(['out', 'resigned']));
});
