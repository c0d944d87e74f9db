// Turn's texts that are game data rather than code. src/games/turn/app/data-texts.ts shows them by these ids.
import { parseStage } from '../../src/games/turn/rules/journey/parse-stage.ts';
import { stages, worlds } from '../../src/games/turn/search/journey/stages.ts';
import { packs, puzzles } from '../../src/games/turn/search/puzzles/packs.ts';

/** The English of each, by its id. A puzzle has no name but its pack's and a number. */
export function turnTexts(): Record<string, string> {
  const texts: Record<string, string> = {};
  for (const { number, name, about } of worlds) {
    texts[`world.${number}.name`] = name;
    texts[`world.${number}.about`] = about;
  }
  for (const { id, name, stage } of stages) {
    const { tip } = parseStage(stage).stage;
    texts[`stage.${id}.name`] = name;
    if (tip) texts[`stage.${id}.tip`] = tip;
  }
  for (const { id, name, about } of packs) {
    texts[`pack.${id}.name`] = name;
    texts[`pack.${id}.about`] = about;
  }
  for (const { id, lesson } of puzzles) {
    if (lesson) texts[`puzzle.${id}.lesson`] = lesson;
  }
  return texts;
}
