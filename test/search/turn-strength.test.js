import { expect, test } from 'vitest';
import { importBundle } from '../../tools/bundle.js';
import { dailyDates, mean, playAnyMatch, playHints } from '../bench/players.js';

const turn = await importBundle('test/bench/bundle-entry.js');

test('following the hints scores several times what any match does on Daily boards', { tags: 'slow' }, () => {
  const states = dailyDates(5).map((seed) => turn.start({ mode: 'daily', seed }));
  const hints = mean(states.map((state) => playHints(turn, state).score));
  const anyMatch = mean(
    states.flatMap((state) => [1, 2, 3, 4, 5].map((player) => playAnyMatch(turn, state, player).score)),
  );
  // Five games are too few to hold to the ratio of 4 that `npm run bench` shows.
  expect(hints / anyMatch).toBeGreaterThan(3.5);
});

test('following the hints outlasts any match in Levels', { tags: 'slow' }, () => {
  // One game is mostly luck.
  const firsts = [0, 1, 2].map((seed) => turn.start({ mode: 'levels', seed }));
  const usual = firsts.flatMap((first) =>
    [1, 2, 3, 4, 5].map((player) => playAnyMatch(turn, first, player).turns),
  );
  const hinted = firsts.map((first) => {
    let state = first;
    while (!state.over) state = turn.apply(state, turn.finish(turn.planMove(state)).move).state;
    return state.turns;
  });
  expect(mean(hinted)).toBeGreaterThan(mean(usual));
});
