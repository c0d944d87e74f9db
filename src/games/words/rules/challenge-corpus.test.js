// Real games with challenges, dealt and played as any game is. TILETURN_CORPUS names the folder that holds them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ENGLISH_TILES } from '../../../../test/support/words.js';
import { awaitsAcceptance, isRuling } from './challenge.ts';
import { apply, buildLexicon, formatGcg, parseGcg, replay, start } from './index.ts';
import { isOwnTurn } from './state.ts';
import { tilesOf, toRackTiles, without } from './tiles.ts';

const corpus = process.env.TILETURN_CORPUS;
/** Their own scores do not add up. */
const FAULTY = /r20_peter|quackle-capp/;

const games = (corpus ? readdirSync(join(corpus, 'gcg')) : [])
  .filter((file) => file.endsWith('.gcg') && !FAULTY.test(file))
  .map((file) => ({ file, recorded: replay(parseGcg(readFileSync(join(corpus, 'gcg', file))).record) }))
  .filter(({ recorded }) => recorded.log.some(isRuling));

const union = (one, other) => one + without(other, one);

/** Each turn, with how many tiles its player held and drew, and the tiles that the file shows them to have held. */
function turnsOf(log) {
  const held = [7, 7];
  const kept = ['', ''];
  let inBag = 86;
  return log.flatMap((line, index) => {
    if (!isOwnTurn(line.type)) return [];
    const { seat, type, move } = line;
    const isWithdrawn = log[index + 1]?.type === 'withdrawn';
    const spent = type === 'exchange' ? move.replace(/[-\d]/g, '') : tilesOf(line.tiles);
    const count = spent.length || Number(move.slice(1));
    const known = union(union(spent, line.rack), kept[seat]);
    const turn = { line, isWithdrawn, spent, count, known, held: held[seat], drawn: Math.min(count, inBag) };
    kept[seat] = isWithdrawn ? known : count > spent.length ? '' : without(known, spent);
    if (type === 'play' && !isWithdrawn) {
      inBag -= turn.drawn;
      held[seat] += turn.drawn - count;
    }
    return [turn];
  });
}

/** Annotators make some racks up. Where one cannot follow from the rack before it, neither counts as known. */
function withoutMadeUpRacks(log) {
  const turns = turnsOf(log);
  const at = turns.findIndex(({ known, held }) => known.length > held);
  if (at < 0) return log;
  const { line } = turns[at];
  const before = turns.slice(0, at).findLast((turn) => turn.line.seat === line.seat && turn.line.rack)?.line;
  return withoutMadeUpRacks(
    log.map((each) => (each === line || each === before ? { ...each, rack: '' } : each)),
  );
}

/** The `bag` and `returns` that deal a file's racks, found by taking its turns back from the last. It fills in partial racks. */
function findDeal({ log, board, racks: lastRacks, held }) {
  const turns = turnsOf(log);
  let bag = without(ENGLISH_TILES, toRackTiles(board) + lastRacks.join(''));
  const racks = lastRacks.map((rack, seat) => {
    const rest = bag.slice(0, held[seat] - rack.length);
    bag = without(bag, rest);
    return rack + rest;
  });
  const returns = [];
  const takeOut = (tiles) => {
    for (const tile of [...tiles].sort().reverse()) {
      returns.unshift(bag.indexOf(tile));
      bag = without(bag, tile);
    }
  };
  for (const turn of turns.toReversed()) {
    const { seat, type } = turn.line;
    if (turn.isWithdrawn) {
      const drawn = [...bag].sort().slice(0, turn.drawn).join('');
      takeOut(drawn);
      bag = drawn + bag;
      continue;
    }
    const isUnknown = turn.spent.length < turn.count;
    const spent = isUnknown ? union(without(turn.known, racks[seat]), bag).slice(0, turn.count) : turn.spent;
    const kept = union(without(turn.known, spent), racks[seat]).slice(0, turn.held - turn.count);
    if (type === 'exchange') takeOut(spent);
    bag = without(racks[seat], kept) + bag;
    racks[seat] = kept + spent;
    turn.move = type === 'exchange' ? `-${spent}` : undefined;
  }
  return { turns, bag: racks.join('') + bag, returns };
}

test('the real games with challenges are there', ({ skip }) => {
  skip(!corpus, 'TILETURN_CORPUS is not set, so no real game was played');
  expect(games.length).toBeGreaterThanOrEqual(15);
});

test.each(games)('$file is played to its recorded scores', ({ recorded }) => {
  // Nobody saw the tiles of an exchange that is only counted.
  const log = withoutMadeUpRacks(
    recorded.log.map((line) => (/^-\d/.test(line.move) ? { ...line, rack: '' } : line)),
  );
  const { turns, bag, returns } = findDeal({ ...recorded, log });
  const stood = turns.flatMap(({ line, isWithdrawn }) => (isWithdrawn ? [] : line.words));
  const lexicon = buildLexicon([...stood, 'AA']);
  const challenge = log.some(({ type }) => type === 'challenge') ? 'five' : 'double';
  let state = start({ seed: 's', layout: 'tournament', players: 'A, B', challenge, bag, returns });
  const play = (move, from = state) => {
    const outcome = apply(from, move, lexicon);
    expect(outcome.reason).toBeUndefined();
    state = { ...outcome.state, challenge };
    return outcome.events;
  };

  for (const line of log.filter(({ type }) => type !== 'leftovers')) {
    const { type, seat, score, total } = line;
    // A pass after the last play is how one file writes that its challenge failed.
    if (type === 'pass' && awaitsAcceptance(state)) {
      play('challenge');
      continue;
    }
    if (isOwnTurn(type)) expect(without(line.rack, state.racks[seat])).toBe('');
    // One game gives five points for each word that is challenged, which for two words is the rule `ten`.
    const [event] = isRuling(line)
      ? play('challenge', score === 10 ? { ...state, challenge: 'ten' } : state)
      : play(turns.find((turn) => turn.line === line).move ?? line.move);
    expect(event).toMatchObject({ type, seat, score, total });
  }
  if (!state.over) play('accept');

  // Most files double the leftovers, as an export does for other programs. Only its own description undoes that.
  const exported = parseGcg(Buffer.from(formatGcg(state).replace(/^#description.*\n/m, '')));
  expect(state.over).toBe(true);
  const isDoubled = !log.some(({ type, score }) => type === 'leftovers' && score < 0);
  expect(isDoubled ? exported.players.map(({ score }) => score) : state.scores).toEqual(recorded.scores);
});
