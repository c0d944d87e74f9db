import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choices, playGame, SEEDED, setups } from '../../../../test/support/games.js';
import { locked } from '../rules/tile.ts';
import { buildTimeline } from './build-timeline.ts';
import { tallyOf } from './tally.ts';
import { isOnBoard, positionAt } from './timeline.ts';

function forEveryMove(check) {
  const property = fc.property(setups, choices, (setup, picks) => {
    const { states, events } = playGame(setup, picks.slice(0, 4));
    for (const [turn, move] of events.entries()) check(buildTimeline(states[turn], move), states[turn + 1]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
}

test.each([false, true])(
  'a timeline ends on the state that its move led to (reduced motion: %s)',
  (reducedMotion) => {
    forEveryMove((timeline, after) => {
      const tiles = [];
      const tracks = timeline.tracks.filter((track) => isOnBoard(track, timeline.duration));
      for (const track of tracks) {
        const { column, row } = positionAt(track, timeline.duration + 0.001, reducedMotion);
        const tile = track.turn?.to ?? track.tile;
        tiles[row * after.columns + column] = track.lock ? locked(tile) : tile;
      }
      expect(tracks).toHaveLength(after.tiles.length);
      expect(tiles).toEqual(after.tiles);
      expect(timeline.cues.at(-1).tally).toEqual(tallyOf(after));
    });
  },
);

test('with reduced motion, no tile is ever between cells', () => {
  forEveryMove((timeline) => {
    const times = Array.from({ length: 20 }, (_, index) => (timeline.duration * index) / 20);
    const places = times.flatMap((time) => timeline.tracks.map((track) => positionAt(track, time, true)));
    expect(places.every(({ column, row }) => Number.isInteger(column) && Number.isInteger(row))).toBe(true);
  });
});

test('later waves run faster', () => {
  forEveryMove(({ waves, tracks }) => {
    const lengths = waves.map(
      ({ start }) => tracks.find(({ clear }) => clear?.start === start).clear.duration,
    );
    expect(lengths.every((length, index) => index === 0 || length < lengths[index - 1])).toBe(true);
  });
});
