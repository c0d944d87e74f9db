import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../../../test/support/games.js';
import { after, allTiles, choices, ENGLISH_TILES, playGame, setups } from '../../../../test/support/words.js';
import { formatRecord, parseRecord, replay, start, viewFor } from './index.ts';
import { tileSetOf } from './tile-sets/index.ts';

const RUNS = { ...SEEDED, numRuns: 60 };

test('every tile and point is accounted for after any moves, legal or not', () => {
  const seen = new Set();
  const property = fc.property(setups, choices, (setup, picks) => {
    const { record, state } = playGame(setup, picks, (before, outcome) => {
      const now = outcome.state ?? before;
      seen.add(outcome.events?.[0].type ?? 'refused').add(now.ending);
      expect(allTiles(now)).toBe(ENGLISH_TILES);
      expect(
        now.racks.every(({ length }) => length === setup.rack || (length < setup.rack && !now.bag)),
      ).toBe(true);
    });
    const earned = (seat) => state.log.reduce((sum, turn) => sum + (turn.seat === seat ? turn.score : 0), 0);
    expect(state.scores).toEqual(state.players.map((_, seat) => earned(seat)));
    expect(replay(parseRecord(formatRecord(record)))).toEqual(state);
  });
  fc.assert(property, RUNS);
  expect([...seen]).toEqual(
    expect.arrayContaining(['play', 'pass', 'exchange', 'resign', 'refused', 'out', 'resigned']),
  );
});

/** The game as it would be had the seed been another, and had every tile that `seat` cannot see been another. */
function otherWorld(state, seat) {
  const hidden = [...state.racks.filter((_, other) => other !== seat).join(''), ...state.bag].reverse();
  const racks = state.racks.map((rack, other) =>
    other === seat ? rack : tileSetOf(state).sort(hidden.splice(0, rack.length).join('')),
  );
  const disguise = (tiles) => tiles.replace(/[A-Z?]/g, 'Q');
  const log = state.log.map((turn) =>
    turn.seat === seat
      ? turn
      : {
          ...turn,
          rack: disguise(turn.rack),
          move: turn.type === 'exchange' ? disguise(turn.move) : turn.move,
        },
  );
  return { ...state, seed: 'other', opening: 'other', racks, bag: hidden.join(''), log };
}

test('a view is the same whatever is hidden from its seat', () => {
  const property = fc.property(setups, choices, (setup, picks) => {
    const { state } = playGame(setup, picks.slice(0, 40));
    fc.pre(!state.over);
    for (const seat of [...state.players.keys(), undefined]) {
      const view = viewFor(state, seat);
      expect(viewFor(otherWorld(state, seat), seat)).toEqual(view);
      expect(view.unseen).toBe(
        tileSetOf(state).sort(state.bag + state.racks.filter((_, other) => other !== seat).join('')),
      );
    }
  });
  fc.assert(property, RUNS);
});

test('a view has its own rack and exchanges, and only the sizes of others until the end', () => {
  const state = after(start({ seed: 's', bag: 'ABCDEFGHIJKLMNOPQR' }), '-AB', '-HI');
  const view = viewFor(state, 1);
  expect(view).toMatchObject({ seat: 1, rack: state.racks[1], held: [7, 7], inBag: 86 });
  expect(view.log.map(({ rack, move }) => `${rack} ${move}`)).toEqual([' -2', 'HIJKLMN -HI']);
  expect(viewFor(after(state, 'resign'), 1).log[0]).toMatchObject({ rack: 'ABCDEFG', move: '-AB' });
});
