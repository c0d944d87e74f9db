// The texts that are Journey's and the puzzles' data, in the player's language. tools/localize/turn-texts.ts lists them.
import { msg, str, translated } from '../../../app/text.ts';
import type { Stage } from '../rules/journey/stage.ts';
import { type JourneyStage, stages, type World } from '../search/journey/stages.ts';
import { type Pack, type Puzzle, packs, puzzleWith } from '../search/puzzles/packs.ts';
import { stageOf } from './journey/progress.ts';
import { nameOfMode, translatedStage } from './modes.ts';

export const nameOfWorld = ({ number, name }: World): string => translated(`world.${number}.name`, name);
export const aboutWorld = ({ number, about }: World): string => translated(`world.${number}.about`, about);
export const nameOfStage = ({ id, name }: JourneyStage): string => translated(`stage.${id}.name`, name);
export const nameOfPack = ({ id, name }: Pack): string => translated(`pack.${id}.name`, name);
export const aboutPack = ({ id, about }: Pack): string => translated(`pack.${id}.about`, about);

export function lessonOf({ id, lesson }: Puzzle): string | undefined {
  return lesson && translated(`puzzle.${id}.lesson`, lesson);
}

/** The name and tip in a setup's stage. A built-in stage's are translated, and anyone else's stay as they were written. */
export function textsOfStage(text: string): Pick<Stage, 'name' | 'tip'> {
  const stage = stageOf(text);
  // By both, since a built-in stage may have been tuned since this copy was saved.
  const builtIn = stages.find((each) => each.name === stage.name && stageOf(each.stage).tip === stage.tip);
  return translatedStage(builtIn?.id, stage);
}

/** Such as `Cascades 7`. */
export function titleOfPuzzle(board: string | undefined): string {
  const puzzle = puzzleWith(board);
  const pack = packs.find(({ id }) => id === puzzle?.pack);
  if (!puzzle || !pack) return nameOfMode('puzzle');
  const packName = nameOfPack(pack);
  const number = pack.puzzles.indexOf(puzzle) + 1;
  return msg(str`${packName} ${number}`, { id: 'puzzle-title', desc: 'A puzzle, such as "Cascades 7".' });
}
