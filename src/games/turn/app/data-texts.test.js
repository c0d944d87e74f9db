import { afterEach, beforeEach, expect, test } from 'vitest';
import { turnTexts } from '../../../../tools/localize/turn-texts.ts';
import { NO_TRANSLATION, setAppTranslation } from '../../../ui/translation.ts';
import { stages, worlds } from '../search/journey/stages.ts';
import { packs, puzzles } from '../search/puzzles/packs.ts';
import {
  aboutPack,
  aboutWorld,
  lessonOf,
  nameOfPack,
  nameOfStage,
  nameOfWorld,
  textsOfStage,
  titleOfPuzzle,
} from './data-texts.ts';

const texts = Object.fromEntries(Object.entries(turnTexts()).map(([id, english]) => [id, `«${english}»`]));
const compass = stages.find(({ name }) => name === 'Compass');

beforeEach(() => setAppTranslation({ locale: 'fr', texts }));
afterEach(() => setAppTranslation(NO_TRANSLATION));

test('the app shows just the texts that translators are given', () => {
  const shown = [
    ...worlds.flatMap((world) => [nameOfWorld(world), aboutWorld(world)]),
    ...stages.flatMap((stage) => [nameOfStage(stage), textsOfStage(stage.stage).tip]),
    ...packs.flatMap((pack) => [nameOfPack(pack), aboutPack(pack)]),
    ...puzzles.map(lessonOf),
  ];
  expect(shown.filter(Boolean)).toEqual(Object.values(texts));
  expect(titleOfPuzzle(puzzles[1].board)).toBe('«First turns» 2');
});

test('a saved copy of a built-in stage is translated, though the stage has been tuned since', () => {
  expect(textsOfStage(compass.stage.replace(/turns \d+/, 'turns 40')).name).toBe('«Compass»');
});

test('a player’s own stage keeps its words, even with a built-in stage’s name', () => {
  expect(textsOfStage(compass.stage.replace(/tip .*/, 'tip Mine.'))).toEqual({
    name: 'Compass',
    tip: 'Mine.',
  });
});
