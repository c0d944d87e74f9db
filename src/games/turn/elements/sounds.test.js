import { expect, test } from 'vitest';
import { callOutFor } from './call-outs.ts';
import { soundFor } from './sounds.ts';

const pitchesOf = (event) => soundFor(event, callOutFor(event)?.phrase).notes.map(({ pitch }) => pitch);

test('each call-out adds notes of its own to its wave', () => {
  const waves = [
    [1, 4],
    [1, 5],
    [4, 3],
    [7, 3],
    [10, 3],
  ].map(([wave, run]) => ({ type: 'clear', wave, run }));
  const plain = pitchesOf({ type: 'clear', wave: 1, run: 3 }).length;
  const added = [...waves.map((event) => pitchesOf(event).slice(plain)), pitchesOf({ type: 'best' })];
  expect(added.filter((pitches) => pitches.length < 2)).toEqual([]);
  expect(new Set(added.map(String)).size).toBe(6);
});

test('a wave that is both a long run and a long cascade gets the louder call-out', () => {
  const phraseAt = (wave) => callOutFor({ type: 'clear', wave, run: 5 }).phrase;
  expect([4, 7, 10].map(phraseAt)).toEqual(['runOfFive', 'greatCascade', 'hugeCascade']);
});

test('each lamp rings the next note of a chord, and the last plays them all', () => {
  const hit = (count, isLast) => pitchesOf({ type: 'hit', goal: 'lamp', count, isLast });
  const notes = [1, 2, 3].flatMap((count) => hit(count, false));
  expect(notes.map((pitch) => Math.round(12 * Math.log2(pitch / notes[0])))).toEqual([0, 4, 7]);
  expect(hit(4, true)).toEqual(expect.arrayContaining(notes));
});
