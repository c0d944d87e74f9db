import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choices, playGame, SEEDED, setups } from '../../../../test/support/games.js';
import { locked } from '../rules/tile.ts';
import { isOnStage, locate } from './motion.ts';
import { tallyOf } from './tally.ts';
import { writeScript } from './build-timeline.ts';

function forEveryMove(check) {
  const property = fc.property(setups, choices, (setup, picks) => {
    const { states, events } = playGame(setup, picks.slice(0, 4));
    for (const [turn, move] of events.entries()) check(writeScript(states[turn], move), states[turn + 1]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
}

test.each([false, true])('a script ends on the state that its move led to (reduced motion: %s)', (calm) => {
  forEveryMove((script, after) => {
    const tiles = [];
    const actors = script.actors.filter((actor) => isOnStage(actor, script.settles));
    for (const actor of actors) {
      const { column, row } = locate(actor, script.settles + 0.001, calm);
      const tile = actor.turn?.to ?? actor.tile;
      tiles[row * after.columns + column] = actor.lock ? locked(tile) : tile;
    }
    expect(actors).toHaveLength(after.tiles.length);
    expect(tiles).toEqual(after.tiles);
    expect(script.cues.at(-1).tally).toEqual(tallyOf(after));
  });
});

test('with reduced motion, no tile is ever between cells', () => {
  forEveryMove((script) => {
    const times = Array.from({ length: 20 }, (_, index) => (script.settles * index) / 20);
    const places = times.flatMap((time) => script.actors.map((actor) => locate(actor, time, true)));
    expect(places.every(({ column, row }) => Number.isInteger(column) && Number.isInteger(row))).toBe(true);
  });
});

test('later waves run faster', () => {
  forEveryMove(({ waves, actors }) => {
    const lengths = waves.map(
      ({ start }) => actors.find(({ clear }) => clear?.start === start).clear.duration,
    );
    expect(lengths.every((length, index) => index === 0 || length < lengths[index - 1])).toBe(true);
  });
});
